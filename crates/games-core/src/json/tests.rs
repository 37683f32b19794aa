use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{from_str, to_string};
use crate::{
    Random,
    testing::{mangled, seeded},
};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Choice {
    Bare,
    Wrapped(Option<i8>),
    Pair(u16, char),
    Named { on: bool },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Sample {
    seed: u64,
    name: String,
    nothing: (),
    corner: [u8; 2],
    choices: Vec<Choice>,
}

const SAMPLE: &str = r#"{"seed":18446744073709551615,"name":"4 \u00d7 4\n\ud83c\udfb2",
    "later":{"key":[1.5e3,null,"x",{}]},"nothing":null,"corner":[0,255],"choices":["Bare",
    {"Wrapped":-7},{"Wrapped":null},{"Pair":[9,"é"]},{"Named":{"on":true}}]}"#;

fn any_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        any::<Option<bool>>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<String>().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 40, 5, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec((any::<String>(), inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn reads_back_what_was_written_however_it_is_spaced(value in any_value()) {
        prop_assert_eq!(&from_str::<Value>(&to_string(&value)).unwrap(), &value);
        prop_assert_eq!(&from_str::<Value>(&format!("\r\n{value:#}\t")).unwrap(), &value);
    }

    #[test]
    fn fractions_are_right_to_within_rounding(digits in -1.0..1.0_f64, exponent in -40..40) {
        let number = digits * 10_f64.powi(exponent);
        let read: f64 = from_str(&to_string(&number)).unwrap();
        prop_assert!((read - number).abs() <= number.abs() * 1e-14, "{read} for {number}");
    }
}

#[test]
fn agrees_with_serde_json_on_damaged_text() {
    assert_eq!(from_str::<Sample>(SAMPLE).unwrap().name, "4 × 4\n🎲");
    let (mut random, mut accepted) = (Random::new(1), 0);
    for _ in 0..30_000 {
        // To serde_json, and to it alone, -0 is no whole number.
        let text = mangled(SAMPLE, &mut random).replace("-0", "0");
        let ours = from_str::<Sample>(&text).ok();
        accepted += u32::from(ours.is_some());
        assert_eq!(ours, serde_json::from_str(&text).ok(), "{text}");
    }
    assert!((1_000..29_000).contains(&accepted), "{accepted}");
}

#[test]
fn each_refusal_names_its_cause() {
    let cause = |text: &str| from_str::<Sample>(text).unwrap_err().to_string();
    assert_eq!(cause(r#"{"seed":"#), "it ends too soon");
    assert_eq!(cause(r#"{"seed":"1"}"#), "a number is expected at byte 9");
    assert_eq!(cause(r#"{"seed":1}"#), "it lacks the field “name”");
    assert_eq!(cause(r#"{"corner":[1,256]}"#), "a value is out of range");
    assert_eq!(cause(r#"{"choices":["Odd"]}"#), "there is no choice called “Odd”");
    assert_eq!(
        cause(&format!(r#"{{"later":{}"#, "[".repeat(1_000_000))),
        "it is nested too deeply"
    );
    assert!(cause(&format!(r#"{{"choices":["{}"]}}"#, "é".repeat(9_999))).chars().count() <= 160);
}
