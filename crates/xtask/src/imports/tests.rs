use anyhow::Context;

use super::{circles, module};

/// The circles in a crate of these names and texts, whose root is `lib.rs`.
fn circles_in(files: &[(&str, &str)]) -> Vec<Vec<String>> {
    let read = |wanted: &str| {
        let (_, text) = files.iter().find(|(name, _)| *name == wanted).context("no such file")?;
        Ok(text.to_string())
    };
    circles(&module::read_all("lib.rs", &read).unwrap())
}

/// Whether `a.rs`, holding this, imports a `b.rs` that imports it.
fn imports_b(code: &str) -> bool {
    let files = [
        ("lib.rs", "mod a; mod b; pub use b::{B, b}; pub use std::fmt::Debug;"),
        ("a.rs", &format!("pub struct A; {code}")),
        ("b.rs", "pub struct B(crate::a::A); pub fn b() {} define!(Hidden);"),
    ];
    !circles_in(&files).is_empty()
}

#[test]
fn two_files_that_use_each_other_are_a_circle() {
    let circles = circles_in(&[
        ("lib.rs", "mod a; mod b;"),
        ("a.rs", "use crate::b::{B, C}; pub struct A;"),
        ("b.rs", "use super::a::A; pub struct B; pub struct C;"),
    ]);
    assert_eq!(circles, [["a.rs -> b.rs: B, C", "b.rs -> a.rs: A"]]);
}

#[test]
fn a_re_export_leads_to_the_file_that_defines_the_item() {
    let circles = circles_in(&[
        ("lib.rs", "mod game; pub use game::Board as Grid;"),
        ("game/mod.rs", "mod board; mod rules; pub use board::Board; pub use rules::*;"),
        ("game/board.rs", "use super::Error; pub struct Board;"),
        ("game/rules.rs", "use crate::Grid; pub struct Error;"),
    ]);
    let lines = ["game/board.rs -> game/rules.rs: Error", "game/rules.rs -> game/board.rs: Board"];
    assert_eq!(circles, [lines]);
}

#[test]
fn a_circle_of_three_leaves_out_the_files_around_it() {
    let circles = circles_in(&[
        ("lib.rs", "mod a; mod b; mod c; mod d; use a::A;"),
        ("a.rs", "pub struct A(crate::b::B);"),
        ("b.rs", "pub struct B(crate::c::C);"),
        ("c.rs", "pub struct C(crate::a::A, crate::d::D);"),
        ("d.rs", "pub struct D;"),
    ]);
    assert_eq!(circles, [["a.rs -> b.rs: B", "b.rs -> c.rs: C", "c.rs -> a.rs: A"]]);
}

#[test]
fn imports_that_point_one_way_are_no_circle() {
    let circles = circles_in(&[
        ("lib.rs", "mod a; mod b; pub use a::A; pub use b::B; pub struct Shared;"),
        ("a.rs", "use crate::{B, Shared}; pub struct A;"),
        ("b.rs", "use crate::Shared; pub struct B;"),
    ]);
    assert!(circles.is_empty());
}

#[test]
fn a_parent_that_uses_its_child_can_be_in_a_circle() {
    let circles = circles_in(&[
        ("lib.rs", "mod a; pub use a::A; pub struct Parent(A);"),
        ("a.rs", "pub struct A(super::Parent);"),
    ]);
    assert_eq!(circles, [["a.rs -> lib.rs: Parent", "lib.rs -> a.rs: A"]]);
}

#[test]
fn every_way_to_name_an_item_counts() {
    for code in [
        "fn f() { super::b::B::new(); }",
        "fn f() { crate::b(); }",
        "fn f() { use crate::B; }",
        "use crate::b::{self as other}; fn f(_: Vec<other::B>) {}",
        "use crate::b::*; fn f(_: B) {}",
        "use crate::b::Hidden;",
        "fn f() { assert!(g(1, crate::B::new())); }",
        "mod inline { use super::super::B; }",
    ] {
        assert!(imports_b(code), "{code}");
    }
}

#[test]
fn tests_and_other_crates_do_not_count() {
    for code in [
        "#[cfg(test)] mod tests;",
        "#[cfg(test)] mod tests { use crate::B; }",
        "impl A { #[cfg(test)] fn f(_: crate::B) {} }",
        "fn f() { #[cfg(test)] crate::b(); }",
        "use anyhow::anyhow; use crate::Debug;",
        "fn f(b: u8) -> u8 { b }",
    ] {
        assert!(!imports_b(code), "{code}");
    }
}
