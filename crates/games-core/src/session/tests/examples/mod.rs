//! Short stories with exact values.

mod bests;
mod dealing;
mod full_storage;
mod imports;
mod places;
mod proofs;
mod times;
