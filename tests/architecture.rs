//! The plan in `docs/architecture.md`, checked against the source.

#[path = "shared/source_files.rs"]
mod source_files;

use hunch::games::Kind;
use source_files::sources;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::{Item, UseTree, Visibility};

/// The library's folders. Each may use only those before it.
const LAYERS: [&str; 9] =
    ["scoring", "words", "games", "play", "format", "player", "coach", "text", "page"];

/// A module or an item, as its names from `src` down.
type Address = Vec<String>;

/// What a file imports, and what it passes on under its own address.
#[derive(Default)]
struct Imports {
    used: Vec<Address>,
    exported: Vec<Address>,
}

/// Returns the address of each item that a `use` names. `at` is how far its path has come.
fn named(tree: &UseTree, mut at: Address) -> Vec<Address> {
    let (name, rest) = match tree {
        UseTree::Path(path) => (&path.ident, Some(&path.tree)),
        UseTree::Name(name) => (&name.ident, None),
        UseTree::Rename(rename) => (&rename.ident, None),
        UseTree::Group(it) => {
            return it.items.iter().flat_map(|it| named(it, at.clone())).collect();
        }
        UseTree::Glob(_) => return vec![at],
    };
    match name.to_string().as_str() {
        // A binary's crate begins two folders down.
        "crate" => at.truncate(if at[0] == "bin" { 2 } else { 0 }),
        "super" => drop(at.pop()),
        "self" => {}
        name => at.push(name.into()),
    }
    rest.map_or(vec![at.clone()], |rest| named(rest, at))
}

/// Returns the imports of each module.
fn modules() -> BTreeMap<Address, Imports> {
    let read = |(path, text): (PathBuf, String)| {
        let path = path.with_extension("");
        let mut address: Address = path.iter().skip(1).map(|it| it.display().to_string()).collect();
        address.pop_if(|last| ["mod", "main", "lib"].contains(&last.as_str()));
        let mut imports = Imports::default();
        for item in syn::parse_file(&text).unwrap().items {
            if let Item::Use(item) = item {
                let is_private = matches!(item.vis, Visibility::Inherited);
                let list = if is_private { &mut imports.used } else { &mut imports.exported };
                list.extend(named(&item.tree, address.clone()));
            }
        }
        (address, imports)
    };
    sources("src", "rs").into_iter().map(read).collect()
}

/// Returns the module that defines an item, behind any that pass it on.
fn home(item: &[String], modules: &BTreeMap<Address, Imports>) -> Address {
    let depth = (0..=item.len()).rfind(|&depth| modules.contains_key(&item[..depth])).unwrap();
    let module = &item[..depth];
    match modules[module].exported.iter().find(|it| it.last() == item.get(depth) && *it != item) {
        Some(source) => home(source, modules),
        None => module.into(),
    }
}

/// Returns the other modules that each module uses.
fn dependencies() -> BTreeMap<Address, BTreeSet<Address>> {
    let modules = modules();
    let of = |(module, imports): (&Address, &Imports)| {
        let homes = imports.used.iter().map(|item| home(item, &modules));
        (module.clone(), homes.filter(|home| home != module).collect())
    };
    modules.iter().map(of).collect()
}

#[test]
fn a_layer_uses_only_those_before_it() {
    let layer = |module: &Address| LAYERS.iter().position(|layer| *layer == module[0]).unwrap();
    let mut dependencies = dependencies();
    dependencies.retain(|module, _| module.first().is_some_and(|top| top != "bin"));
    for (module, used) in &dependencies {
        assert!(used.iter().all(|it| layer(it) <= layer(module)), "{module:?} uses {used:?}");
    }
    assert!(dependencies.values().flatten().count() > 200, "the imports were followed");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = dependencies();
    let is_free = |module: &Address, left: &BTreeMap<Address, BTreeSet<Address>>| {
        left[module].iter().all(|used| !left.contains_key(used))
            || left.values().all(|used| !used.contains(module))
    };
    while let Some(free) = left.keys().find(|module| is_free(module, &left)).cloned() {
        left.remove(&free);
    }
    assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
}

#[test]
fn only_its_own_files_and_the_two_lists_name_a_game() {
    // The book is a list of positions in particular games.
    let lists = ["src/games/mod.rs", "src/bin/app/boards/mod.rs", "src/bin/book.rs"];
    for kind in Kind::ALL {
        let name = kind.name();
        let namings = [
            format!("Kind::{kind:?}"),
            format!("Game::{kind:?}"),
            format!("games::{name}"),
            format!("\"{name}\""),
            format!(".{name} "),
        ];
        for (path, text) in [sources("src", "rs"), sources("styles", "css")].concat() {
            let is_own = path.file_stem().is_some_and(|stem| stem == name);
            if !is_own && !lists.map(Path::new).contains(&path.as_path()) {
                let code = || text.lines().filter(|line| !line.trim_start().starts_with("//"));
                let line = code().find(|line| namings.iter().any(|it| line.contains(it)));
                assert_eq!(line, None, "{}", path.display());
            }
        }
    }
}

#[test]
fn every_stylesheet_is_imported() {
    let index = include_str!("../styles/index.css");
    for (path, _) in sources("styles", "css").iter().filter(|sheet| sheet.1 != index) {
        let line = format!("@import {:?};", path.file_name().unwrap());
        assert!(index.contains(&line), "styles/index.css lacks the line: {line}");
    }
}
