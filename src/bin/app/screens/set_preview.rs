//! What was understood of a list, which the player can correct in place.

use crate::drawing::Drawing;
use crate::widgets::{choices, prose, sends};
use hunch::format::{ListPart, Listed, Omitted};
use hunch::page::screens::set_maker::{SetChange, SetMaker};
use hunch::text::{Text, caption};
use hunch::words::Spelled;
use yew::prelude::*;

/// How many entries of a part are shown as a sample of it.
const SAMPLED: usize = 2;
/// The most possible typos that are named in a sentence. All are marked.
const MOST_NAMED: usize = 12;

/// Draws the choice of a part, its words, and what was left out.
pub fn set_preview(drawing: &Drawing, form: &SetMaker, listed: Option<&Listed>) -> Html {
    let &Drawing { text, on_action, .. } = drawing;
    let option = |&part: &ListPart| {
        (part_name(text, form, part), form.part() == Some(part), SetChange::Read(part).into())
    };
    html! {
        <>
            if form.part().is_none() && !form.table.offered.is_empty() && !form.is_finished {
                <p id="question" class="notice news">{text.set_ambiguous()}</p>
            }
            if !form.table.offered.is_empty() {
                <div class="fields parts">
                    {choices(text.set_which_part(), None, on_action, form.table.offered.iter().map(option).collect())}
                </div>
            }
            if let Some(listed) = listed {
                if !listed.words.is_empty() { {words(drawing, form, &listed.words)} }
                if !listed.left_out.is_empty() { {left_out(drawing, form, listed)} }
            }
        </>
    }
}

/// Names a part of the list, by its heading or its place, and by its first entries.
fn part_name(text: Text, form: &SetMaker, part: ListPart) -> String {
    let ListPart::Column(index) = part else { return text.set_every_column().into() };
    let name = form
        .table
        .headings(part)
        .next()
        .map_or_else(|| text.set_column(index + 1), |it| text.quoted(&it));
    let sample = form.table.entries(part).take(SAMPLED).map(|entry| text.quoted(&entry));
    caption(&[&name, &text.series(sample.collect())])
}

/// Draws the words, and points at any that may be a typo.
fn words(
    &Drawing { page, text, on_action, .. }: &Drawing,
    form: &SetMaker,
    words: &[Spelled],
) -> Html {
    let is_unlisted = |word: &&Spelled| form.is_unlisted(word, &page.env.dictionary);
    let typos =
        Vec::from_iter(words.iter().filter(is_unlisted).take(MOST_NAMED).map(|it| it.text.clone()));
    html! {
        <>
            <h2>{text.set_understood(words.len())}</h2>
            <ol id="understood" class="set-words" translate="no">
                for word in words {
                    <li class={is_unlisted(&word).then_some("unlisted")}>
                        <button
                            type="button"
                            class="entry"
                            aria-label={text.drop_entry(&word.text)}
                            onclick={sends(on_action, SetChange::Toggle(word.text.clone()).into())}
                        >
                            {&word.text}
                        </button>
                    </li>
                }
            </ol>
            <p class="muted footnote">{text.set_tap_to_drop()}</p>
            if !typos.is_empty() {
                <div id="typos" class="notice news">
                    <p>{prose(&text.set_typos(typos.len(), &text.list(typos)))}</p>
                </div>
            }
            if words.iter().any(|word| form.is_unchecked(word)) {
                <p class="muted footnote">{text.set_unchecked()}</p>
            }
        </>
    }
}

/// Draws each entry that was left out with its reason, and the way back for any that is a word.
fn left_out(&Drawing { text, on_action, .. }: &Drawing, form: &SetMaker, listed: &Listed) -> Html {
    let (shortest, longest) = form.series.usual().lengths().into_inner();
    html! {
        <>
            <h2>{text.set_left_out(listed.left_out.len() + listed.more_left_out)}</h2>
            <ul id="left-out">
                for Omitted { text: entry, reason, is_word } in &listed.left_out {
                    <li>
                        <b translate="no">{text.quoted(entry)}</b>
                        {" "}{prose(&text.set_reason(reason.name(), shortest, longest))}
                        if *is_word {
                            {" "}
                            <button
                                type="button"
                                class="chip"
                                aria-label={text.bring_back_entry(entry)}
                                onclick={sends(on_action, SetChange::Toggle(entry.clone()).into())}
                            >
                                {text.bring_back()}
                            </button>
                        }
                    </li>
                }
            </ul>
            if listed.more_left_out > 0 { <p class="muted">{text.and_more(listed.more_left_out)}</p> }
        </>
    }
}
