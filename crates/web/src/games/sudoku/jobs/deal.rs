//! The small worker's one job. It answers to the table's search, but carries no variant.

use games_core::{
    session::Request,
    sudoku::{Params, Sudoku},
};
use serde::{Deserialize, Serialize};

use crate::shell::{table::Search, worker::Job};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DealClassic {
    request: Request<Params>,
}

impl Job for DealClassic {
    const NAME: &'static str = Search::<Sudoku>::NAME;
    type Reply = <Search<Sudoku> as Job>::Reply;

    fn run(self) -> impl Iterator<Item = Option<Self::Reply>> {
        let deal = move || Sudoku::deal_classic(&self.request).map(|setup| (setup, None));
        std::iter::once_with(move || Some(deal()))
    }
}
