//! The techniques in order of difficulty, and the levels that they fall into.

use serde::{Deserialize, Serialize};

/// A band of techniques. A puzzle has the level of the hardest that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates and naked pairs.
    Medium,
    /// Other pairs and triples, small fish and single-digit patterns.
    Hard,
    /// Wings, uniqueness, quads and jellyfish.
    Expert,
    /// Chains and the widest wing.
    Master,
}

impl Level {
    /// All five, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The lower-case English word.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    /// The highest rating of its techniques, in tenths.
    pub(super) const fn ceiling(self) -> u8 {
        [23, 30, 42, 59, u8::MAX][self as usize]
    }
}

/// One row for each technique: its name, and its rating in tenths.
macro_rules! techniques {
    ($($technique:ident $name:literal $rating:literal;)*) => {
        /// A kind of reasoning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("The ", $name, ".")] $technique,)*
        }

        impl Technique {
            pub(in crate::sudoku) const ALL: &[Self] = &[$(Self::$technique),*];

            /// What players call it.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$technique => $name,)* }
            }

            pub(super) const fn rating(self) -> u8 {
                match self { $(Self::$technique => $rating,)* }
            }
        }
    };
}

// The ratings follow the scale of Sudoku Explainer, which most players' forums use.
techniques! {
    LastCell        "last cell"               10;
    BoxSingle       "hidden single in a box"  12;
    LineSingle      "hidden single in a line" 15;
    NakedSingle     "naked single"            23;
    Pointing        "pointing candidates"     26;
    Claiming        "claiming candidates"     28;
    NakedPair       "naked pair"              30;
    XWing           "X-wing"                  32;
    HiddenPair      "hidden pair"             34;
    NakedTriple     "naked triple"            36;
    Swordfish       "swordfish"               38;
    HiddenTriple    "hidden triple"           39;
    Skyscraper      "skyscraper"              40;
    Kite            "two-string kite"         41;
    TurbotFish      "turbot fish"             42;
    EmptyRectangle  "empty rectangle"         42;
    XyWing          "XY-wing"                 43;
    XyzWing         "XYZ-wing"                44;
    WWing           "W-wing"                  45;
    UniqueRectangle "unique rectangle"        46;
    NakedQuad       "naked quad"              50;
    Jellyfish       "jellyfish"               52;
    HiddenQuad      "hidden quad"             54;
    WxyzWing        "WXYZ-wing"               55;
    Bug             "BUG+1"                   56;
    VwxyzWing       "VWXYZ-wing"              63;
    XChain          "X-chain"                 65;
    XyChain         "XY-chain"                66;
    Chain           "alternating chain"       70;
}

impl Technique {
    /// The level of a puzzle that needs nothing harder.
    pub fn level(self) -> Level {
        Level::ALL[Level::ALL.iter().filter(|level| level.ceiling() < self.rating()).count()]
    }
}
