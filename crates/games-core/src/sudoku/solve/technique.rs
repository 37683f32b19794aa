//! The techniques in order of difficulty, and the levels that they fall into.

use serde::{Deserialize, Serialize};

use crate::sudoku::Variant;

/// In tenths. Every step of the five levels is rated below this, and every other from it up.
const PAST_MASTER: u8 = 80;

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

            pub(in crate::sudoku) const fn rating(self) -> u8 {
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
    // Only what the levels leave unsolved is given to these, so that no puzzle changes level.
    FinnedXWing      "finned X-wing"           80;
    FinnedSwordfish  "finned swordfish"        80;
    FinnedJellyfish  "finned jellyfish"        80;
    GroupedChain     "grouped chain"           81;
    AlsXz            "almost locked sets"      82;
    AlsChain         "almost locked set chain" 83;
    ForcingChain     "forcing chain"           84;
    ForcingNet       "forcing net"             88;
    // Only variants have these.
    CageLastCell     "last cell in a cage"     11;
    Rule45Cell       "rule of 45 for one cell" 24;
    CageCombinations "cage combinations"       25;
    CagePointing     "pointing cage"           31;
    CommonPeer       "common peer"             31;
    Rule45           "rule of 45"              33;
    BlockedCombination "blocked combination"   47;
    Rule45Wide       "wide rule of 45"         60;
}

impl Technique {
    /// Those that set the levels of a classic puzzle, easiest first.
    pub(in crate::sudoku) const CLASSIC: &[Self] = Self::ALL.split_at(Self::Chain as usize + 1).0;

    pub(super) const EASIEST_FIRST: [Self; Self::ALL.len()] = {
        let (mut sorted, mut next) = ([Self::LastCell; Self::ALL.len()], 0);
        while next < sorted.len() {
            let mut place = next;
            while place > 0 && sorted[place - 1].rating() > Self::ALL[next].rating() {
                sorted[place] = sorted[place - 1];
                place -= 1;
            }
            sorted[place] = Self::ALL[next];
            next += 1;
        }
        sorted
    };

    /// Whether a puzzle that needs it is harder than any level.
    pub(super) fn is_past_master(self) -> bool {
        self.rating() >= PAST_MASTER
    }

    /// Whether it is sound in a variant, and can find anything there that an easier one does not.
    pub(super) fn suits(self, variant: Variant) -> bool {
        use Technique::*;
        match self {
            UniqueRectangle | Bug => variant.is_plain(),
            CommonPeer => !variant.is_plain(),
            CageLastCell | Rule45Cell | CageCombinations | CagePointing | Rule45
            | BlockedCombination | Rule45Wide => variant == Variant::Killer,
            _ => true,
        }
    }

    /// The level of a puzzle that needs nothing harder. Those past Master count as Master here,
    /// though a puzzle that needs one has no level.
    pub fn level(self) -> Level {
        Level::ALL[Level::ALL.iter().filter(|level| level.ceiling() < self.rating()).count()]
    }
}
