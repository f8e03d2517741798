//! The settings of the site, which a fork changes. `docs/deploying.md` describes them.

use crate::files;
use crate::language::Language;
use serde::{Deserialize, Serialize};
use std::env;
use std::path::PathBuf;

/// The name under which saves have the keys of the first release.
const FIRST_NAME: &str = "Hunch";
/// The most characters in a name.
const LONGEST_NAME: usize = 30;

/// Colours that take the place of the usual ones, each for the light theme and for the dark.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Colours {
    main: Option<[String; 2]>,
    accent: Option<[String; 2]>,
    paper: Option<[String; 2]>,
}

/// What `site.json` holds.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub name: String,
    address: Option<String>,
    #[serde(default)]
    colours: Colours,
    language: String,
    languages: Option<Vec<String>>,
    pub words: Option<PathBuf>,
    #[serde(skip)]
    path: PathBuf,
}

impl Site {
    /// Reads the file that `HUNCH_SITE` names, or else `site.json`.
    pub fn read() -> Result<Self, String> {
        println!("cargo::rerun-if-env-changed=HUNCH_SITE");
        let named = env::var_os("HUNCH_SITE").filter(|path| !path.is_empty());
        Self::at(named.unwrap_or("site.json".into()).into())
    }

    /// Reads a file of settings, or names a mistake in it.
    pub fn at(path: PathBuf) -> Result<Self, String> {
        let mut site: Self = files::read_json(&path)?;
        site.words = site.words.map(|folder| path.with_file_name(folder));
        site.path = path;
        site.mistake().map_or(Ok(()), |mistake| site.refuse(&mistake))?;
        Ok(site)
    }

    /// Returns the error for a mistake in the file.
    fn refuse(&self, mistake: &str) -> Result<(), String> {
        Err(format!("{}: {mistake}", self.path.display()))
    }

    /// Says what is wrong with the name, the address, the colours or the folder, if anything is.
    fn mistake(&self) -> Option<String> {
        let Colours { main, accent, paper } = &self.colours;
        let is_colour = |text: &&String| {
            let digits = text.strip_prefix('#').unwrap_or_default();
            digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit())
        };
        let is_address = |text: &&String| {
            (text.starts_with("https://") || text.starts_with("http://"))
                && text.ends_with('/')
                && !text.contains([' ', '#', '?', '"'])
        };
        let mut colours = [main, accent, paper].into_iter().flatten().flatten();
        if self.name.trim().is_empty() || self.name.chars().count() > LONGEST_NAME {
            Some(format!("\"name\" must have 1 to {LONGEST_NAME} characters"))
        } else if self.name.contains(char::is_control) {
            Some("\"name\" must be one line of text".into())
        } else if let Some(wrong) = self.address.as_ref().filter(|it| !is_address(it)) {
            Some(format!("\"address\" must be like https://example.org/games/, not {wrong:?}"))
        } else if let Some(wrong) = colours.find(|it| !is_colour(it)) {
            Some(format!("each of \"colours\" must be like #0a6b62, not {wrong:?}"))
        } else {
            let wrong = self.words.as_ref().filter(|folder| !folder.is_dir())?;
            Some(format!("\"words\" must be a folder, and {} is not one", wrong.display()))
        }
    }

    /// Checks that the languages which are named exist, and that the default is on offer.
    pub fn check_languages(&self, known: &[Language]) -> Result<(), String> {
        let codes: Vec<&str> = known.iter().map(|language| language.code.as_str()).collect();
        let mut named = self.languages.iter().flatten().chain([&self.language]);
        if let Some(wrong) = named.find(|code| !codes.contains(&code.as_str())) {
            self.refuse(&format!("there is no language {wrong:?}, only {}", codes.join(", ")))
        } else if !self.offers(&self.language) {
            self.refuse(&format!("\"languages\" must include the default, {:?}", self.language))
        } else {
            Ok(())
        }
    }

    /// Tells whether players may choose a language.
    pub fn offers(&self, code: &str) -> bool {
        self.languages.as_ref().is_none_or(|offered| offered.iter().any(|it| it == code))
    }

    /// Returns the start of every key that the site stores. No site's is the start of another's.
    pub fn storage_prefix(&self) -> String {
        match self.name.as_str() {
            FIRST_NAME => "hunch:".into(),
            name => format!("hunch@{}:", name.replace('%', "%25").replace(':', "%3A")),
        }
    }
}
