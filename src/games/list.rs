//! Turns the list of games into `Kind` and `Game`, through which the rest of Hunch reaches them.

/// Defines `Kind` and `Game`, with a variant for each type that is listed.
macro_rules! games {
    ($($module:ident::$name:ident),+ $(,)?) => {
        /// One of the games, at no particular size.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Kind {
            $(#[doc = concat!("The game of ", stringify!($name), ".")] $name,)+
        }

        /// One of the games at one size.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum Game {
            $(#[doc = concat!("The game of ", stringify!($name), ".")] $name($module::$name),)+
        }

        impl Kind {
            /// Every game.
            pub const ALL: [Self; [$(Self::$name),+].len()] = [$(Self::$name),+];

            /// Returns the game that has a name.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|kind| kind.name() == name)
            }

            /// Returns the game's name in links and saves.
            pub fn name(self) -> &'static str {
                match self { $(Self::$name => $module::$name::NAME,)+ }
            }

            /// Returns the turn limit that a link or a save means when it gives none.
            pub fn usual_turns(self) -> u32 {
                match self { $(Self::$name => $module::$name::TURNS,)+ }
            }

            /// Returns the game at its default size.
            pub fn usual(self) -> Game {
                match self { $(Self::$name => Game::$name($module::$name::USUAL),)+ }
            }

            /// Returns the game with some options.
            pub fn with(self, options: &Options) -> Game {
                match self { $(Self::$name => Game::$name($module::$name::with(options)),)+ }
            }

            /// Returns the game's named sizes.
            pub fn presets(self) -> Vec<Preset<Game>> {
                match self {
                    $(Self::$name => {
                        $module::$name::PRESETS.iter().map(|it| it.map(Game::$name)).collect()
                    })+
                }
            }

            /// Returns the rules that the player may choose among for a daily puzzle.
            pub fn daily_rules(self) -> &'static [Strictness] {
                match self { $(Self::$name => $module::$name::DAILY_RULES,)+ }
            }

            /// Returns how many boards the game can be played on at once.
            pub fn boards(self) -> &'static [u32] {
                match self { $(Self::$name => $module::$name::BOARDS,)+ }
            }

            /// Returns how many boards the game's second daily puzzle has, if it has one.
            pub fn daily_boards(self) -> Option<u32> {
                match self { $(Self::$name => $module::$name::DAILY_BOARDS,)+ }
            }

            /// Returns what the game's daily puzzles are drawn from, in a language.
            pub fn daily(
                self,
                dictionary: &crate::words::Dictionary,
                language: crate::words::Language,
            ) -> Daily<Game> {
                match self {
                    $(Self::$name => $module::$name::daily(dictionary, language).map(Game::$name),)+
                }
            }
        }

        impl Game {
            /// Returns which game this is.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$name(_) => Kind::$name,)+ }
            }
        }

        impl std::ops::Deref for Game {
            type Target = dyn Rules;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$name(rules) => rules,)+ }
            }
        }
    };
}

pub(super) use games;
