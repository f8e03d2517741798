//! Checks a catalogue, and turns it into a method for each message and the text that they look up.
//! `docs/languages.md` describes the source, and `src/text/catalogue.rs` reads the result.

/// The placeholder for the site's name, which any message may have.
pub const SITE_NAME: &str = "{site}";

/// A message, with its wordings from every section.
pub struct Message<'a> {
    /// Its name and parameters, as they are written.
    pub signature: &'a str,
    pub wordings: Vec<Wording<'a>>,
}

/// One way to say a message.
pub struct Wording<'a> {
    /// The game that it is for. Empty means any.
    pub section: &'a str,
    /// What the first arguments must be.
    pub selector: &'a str,
    pub template: &'a str,
}

impl<'a> Message<'a> {
    /// Returns the message's name.
    pub fn name(&self) -> &'a str {
        self.signature.split('(').next().unwrap_or_default()
    }

    /// Returns the name and the Rust type of each parameter.
    pub fn parameters(&self) -> impl Iterator<Item = (&'a str, &'static str)> {
        let list = self.signature[self.name().len()..].trim_matches(['(', ')']);
        list.split(", ").filter(|name| !name.is_empty()).map(|name| match name.split_at(1) {
            ("#", name) => (name, "impl Count"),
            ("?", name) => (name, "bool"),
            _ => (name, "&str"),
        })
    }

    /// Returns a template with each placeholder as one character: U+0010 for the first parameter.
    fn numbered(&self, template: &str) -> String {
        let parameters = self.parameters().zip('\u{10}'..);
        parameters.fold(template.into(), |template, ((name, _), mark)| {
            template.replace(&format!("{{{name}}}"), &mark.to_string())
        })
    }

    /// Adds a wording, or says what is wrong with it.
    fn add(&mut self, wording: Wording<'a>) -> Result<(), String> {
        if self.numbered(wording.template).replace(SITE_NAME, "").contains(['{', '}', '\t', '|']) {
            return Err(format!("a placeholder is not one of those in {}", self.signature));
        }
        if wording.selector.split_whitespace().count() > self.parameters().count() {
            return Err(format!("the selector has more parts than {}", self.signature));
        }
        self.wordings.push(wording);
        Ok(())
    }

    /// Tells whether a section words the message.
    pub fn is_in(&self, section: &str) -> bool {
        self.wordings.iter().any(|wording| wording.section == section)
    }
}

/// Reads a catalogue, or says what is wrong with it.
pub fn parse(source: &str) -> Result<Vec<Message<'_>>, String> {
    let (mut messages, mut sections, mut current) = (Vec::<Message>::new(), vec![""], None);
    for (number, line) in (1..).zip(source.lines()) {
        let located = |mistake: String| format!("line {number}: {mistake}");
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        } else if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            sections.push(name);
            continue;
        }
        let (section, is_indented) = (sections[sections.len() - 1], line.starts_with(' '));
        let (head, template) = line.split_once(" = ").map_or((line, None), |(a, b)| (a, Some(b)));
        if !is_indented {
            current = messages.iter().position(|message| message.signature == head);
            if current.is_none() && section.is_empty() {
                current = Some(messages.len());
                messages.push(Message { signature: head, wordings: Vec::new() });
            } else if current.is_none_or(|index| messages[index].is_in(section)) {
                return Err(located(format!("{head} is given twice, or only in a game's section")));
            }
        }
        match (current, template) {
            (Some(index), Some(template)) => {
                let selector = if is_indented { head.trim() } else { "" };
                messages[index].add(Wording { section, selector, template }).map_err(located)?;
            }
            _ if is_indented => return Err(located("expected SELECTOR = TEXT".into())),
            _ => {}
        }
    }
    // A section such as [game.terms] rewords only what it must.
    let games = sections[1..].iter().filter(|section| !section.contains('.'));
    for message in messages.iter().filter(|message| !message.is_in("")) {
        if let Some(section) = games.clone().find(|section| !message.is_in(section)) {
            return Err(format!("[{section}] lacks {}", message.signature));
        }
    }
    Ok(messages)
}

/// Returns the Rust source of a method for each message.
pub fn methods(messages: &[Message]) -> String {
    let method = |(index, message): (usize, &Message)| {
        let (name, example) = (message.name().replace('-', "_"), message.wordings[0].template);
        let (mut parameters, mut arguments) = (String::new(), String::new());
        for (name, kind) in message.parameters() {
            parameters += &format!(", {name}: {kind}");
            arguments += &format!("{name}.argument(), ");
        }
        let body = if arguments.is_empty() {
            format!("&'static str {{ self.template({index}, &[]) }}")
        } else {
            format!("String {{ self.fill({index}, &[{arguments}]) }}")
        };
        format!("/// Says, for example: `{example}`\npub fn {name}(self{parameters}) -> {body}\n")
    };
    format!("impl Text {{\n{}}}\n", messages.iter().enumerate().map(method).collect::<String>())
}

/// Returns a line for each message: its wordings between tabs, each as `SECTION|SELECTOR|TEMPLATE`.
/// The more particular a section, the sooner it comes, so the first that fits is the right one.
pub fn pack(messages: &[Message]) -> String {
    let line = |message: &Message| {
        let mut wordings: Vec<_> = message.wordings.iter().collect();
        wordings
            .sort_by_key(|wording| (wording.section.is_empty(), !wording.section.contains('.')));
        let packed = wordings.iter().map(|Wording { section, selector, template }| {
            format!("{section}|{selector}|{}", message.numbered(template))
        });
        packed.collect::<Vec<_>>().join("\t") + "\n"
    };
    messages.iter().map(line).collect()
}
