//! Every message in the catalogue is used.

#[path = "shared/source_files.rs"]
mod source_files;

use source_files::sources;

/// Returns the name of each message in the English catalogue.
fn messages() -> impl Iterator<Item = &'static str> {
    let catalogue = include_str!("../assets/languages/en/catalogue.txt");
    let heads = catalogue.lines().filter(|line| line.starts_with(char::is_lowercase));
    heads.filter_map(|head| head.split([' ', '(']).next())
}

/// Returns some source without its comments, and with each chain of calls on one line.
fn code(source: &str) -> String {
    let lines = source.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    lines.collect::<Vec<_>>().join("\n").replace("\n.", ".")
}

/// Returns some Rust without the arguments of the call that it ends with, if it ends with one.
fn last_called(rust: &str) -> Option<&str> {
    let mut depth = 0;
    let opening = rust.strip_suffix(')')?.rfind(|symbol| {
        depth += i32::from(symbol == ')') - i32::from(symbol == '(');
        depth < 0
    });
    opening.map(|at| &rust[..at])
}

/// Tells whether the expression at the end of some Rust is a `Text`.
fn ends_with_text(rust: &str) -> bool {
    let name = rust.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next();
    match name.unwrap_or_default() {
        "text" | "ENGLISH" => true,
        "self" => rust.rsplit("\nimpl").next().is_some_and(|it| it.starts_with(" Text {")),
        "" => last_called(rust).is_some_and(|it| it.ends_with(".about") || it.ends_with(".of")),
        _ => false,
    }
}

/// Tells whether some Rust or JavaScript, or the page's HTML, says a message.
fn is_used(message: &str, code: &str) -> bool {
    let method = message.replace('-', "_");
    let has_whole = |mention: &str| {
        let goes_on = |rest: &str| rest.starts_with(|it: char| it.is_alphanumeric() || it == '_');
        code.split(mention).skip(1).any(|rest| !goes_on(rest))
    };
    if let Some(kind) = message.strip_prefix("failure-") {
        has_whole(&format!("failures.{kind}")) || code.contains(&format!("fail(\"{kind}\")"))
    } else if message.starts_with("page-") {
        code.contains(&format!("{{{message}}}"))
    } else {
        has_whole(&format!("Text::{method}"))
            || code.match_indices(&format!(".{method}(")).any(|it| ends_with_text(&code[..it.0]))
    }
}

#[test]
fn every_message_is_used() {
    let files = [sources("src", "rs"), sources("assets/boot", "js")].concat();
    let all: String = files.iter().map(|file| code(&file.1) + "\n").collect();
    let all = all + include_str!("../index.html");
    let unused: Vec<_> = messages().filter(|message| !is_used(message, &all)).collect();
    assert_eq!(unused, [""; 0], "remove these, or call them on a `Text` that is named `text`");
}

#[test]
fn nothing_else_of_the_same_name_counts_as_a_use() {
    for message in messages() {
        let name = message.replace('-', "_");
        let others = format!(
            "impl Text {{}}
            impl Other {{ fn {name}() {{ self.{name}(); state.board().{name}(); context.{name}(); }} }}
            [\"{message}\", \"{{{message}_}}\", Text::{name}_again, text.{name}_again()]
            // text.{name}()"
        );
        assert!(!is_used(message, &code(&others)), "{message}");
    }
}
