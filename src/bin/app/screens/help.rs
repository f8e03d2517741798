//! The instructions, each with a worked example.

use crate::action::{Action, send};
use crate::boards;
use crate::browser::page;
use crate::component::Drawn;
use crate::markup::{El, el, text};
use hunch::code::Code;
use hunch::games::Kind;
use hunch::modes::Mode;
use hunch::player::settings::{Setting, Settings};
use hunch::puzzle::Setup;
use hunch::scoring::Turn;
use yew::virtual_dom::ListenerKind;

/// The instructions of one game.
struct Lesson {
    aim: &'static str,
    /// The secret of the example, and how the text introduces it.
    secret: (&'static str, &'static str),
    /// Each guess of the example, with what its clue teaches.
    steps: [(&'static str, &'static str); 2],
    controls: &'static str,
}

/// Returns a game's instructions.
fn lesson(kind: Kind) -> Lesson {
    match kind {
        Kind::Words => Lesson {
            aim: "Find the hidden word. Each guess must be a real word, and each of its letters gets a mark.",
            secret: ("those", "Say the word is THOSE."),
            steps: [
                (
                    "stole",
                    "A filled disc is correct: O and E are in place. A ring is misplaced: S and T \
                           belong elsewhere. A bare letter is wrong: there is no L.",
                ),
                (
                    "geese",
                    "A letter is marked only as often as the word has it. THOSE has one E, so the \
                           other two are bare.",
                ),
            ],
            controls: "Type or tap the letters, then press Enter.",
        },
        Kind::Pegs => Lesson {
            aim: "Find the hidden row of pegs. The small pegs say how close a guess is, but not which \
                  of your pegs they mean.",
            secret: ("0123", "Say the code is red, yellow, blue, green."),
            steps: [
                (
                    "0241",
                    "A black peg is a right colour in the right place: red. A white peg is a right \
                          colour in the wrong place: blue and yellow.",
                ),
                ("0005", "Each hidden peg is counted once, so three reds earn just one black."),
            ],
            controls: "Tap a colour to fill the next hole, or tap a hole to change it. On a keyboard: \
                       digits pick colours, arrows move and change, C repeats the last row, and Enter submits.",
        },
        Kind::Numbers => Lesson {
            aim: "Find the hidden number. Each guess is too low or too high, and the line shows what is left.",
            secret: ("62", "Say the number is 62."),
            steps: [
                ("50", "So it is from 51 to 100."),
                ("75", "Now it is from 51 to 74. A guess in the middle halves what is left."),
            ],
            controls: "Type a whole number, then press Enter.",
        },
    }
}

/// The instructions for a game with some settings, and the preferences that say if they are open.
#[derive(PartialEq)]
pub struct Instructions(pub Setup, pub Settings);

impl Drawn for Instructions {
    /// Draws the instructions, open or closed as the player left them.
    fn draw(&self) -> El {
        let Self(setup, settings) = self;
        let kind = setup.game.kind();
        let (lesson, game, setting) = (lesson(kind), kind.usual(), Setting::Help(kind));
        let code = |text| Code::parse(text).unwrap_or_default();
        let mut details = el("details", "help")
            .key(&kind.name())
            .attr_if(settings.is_default(setting), "open", "")
            .child(text("summary", "", "How to play").keep_focus())
            .maybe((setup.mode != Mode::Classic).then(|| {
                text(
                    "p",
                    "example",
                    &format!("{}. {}", setup.mode.title(), setup.mode.explanation()),
                )
            }))
            .child(text("p", "", lesson.aim))
            .child(text("p", "example", lesson.secret.1));
        for (guess, moral) in lesson.steps {
            let turn = Turn {
                guess: code(guess),
                clue: game.rules().score(&code(guess), &code(lesson.secret.0)),
            };
            details.push(boards::small(&game, &turn.guess, Some(&turn)));
            details.push(text("p", "", moral));
        }
        let remember = move |event: &web_sys::Event| {
            let is_open = page::target(event, "[open]").is_some();
            send(Action::Choose(setting, setting.values()[usize::from(!is_open)].into()));
        };
        details
            .child(text("p", "muted", lesson.controls))
            .on(ListenerKind::ontoggle, Box::new(remember))
    }
}
