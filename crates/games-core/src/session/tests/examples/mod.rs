//! Short stories with exact values.

mod bests;
mod dealing;
mod discarding;
mod forms;
mod full_storage;
mod imports;
mod medals;
mod places;
mod proofs;
mod reviewing;
mod second_daily;
mod spoilers;
mod times;
mod tries;
