//! Short stories with exact values.

mod bests;
mod dealing;
mod discarding;
mod full_storage;
mod imports;
mod places;
mod proofs;
mod reviewing;
mod spoilers;
mod times;
mod tries;
