//! A chart is a small table, so every one can also be read as numbers.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::shell::format;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Kind {
    /// A row for each label, with a bar for each series. For comparing a few things.
    Bars,
    /// A histogram, with the series side by side.
    Columns,
    Lines,
    /// A square for each value: series are rows and labels are columns. Colour shows how far
    /// each is from the chart's expected value.
    Heat,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Unit {
    /// Values run from 0 to 1.
    Percent,
    Count,
    Decimal,
}

/// Which colour a series has. Broken is the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tone {
    Fair,
    Broken,
    Other,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    pub(super) name: String,
    pub(super) tone: Tone,
    /// One for each of the chart's labels.
    pub(super) values: Vec<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chart {
    pub(super) kind: Kind,
    pub(super) unit: Unit,
    pub(super) title: String,
    pub(super) labels: Vec<String>,
    pub(super) series: Vec<Series>,
    /// What the labels are, and what the values (or a heat map's rows) are.
    pub(super) axes: [String; 2],
    pub(super) expected: Option<(String, f64)>,
}

/// `part` out of `whole`, or 0 if there is no whole yet.
pub fn share(part: impl Into<f64>, whole: impl Into<f64>) -> f64 {
    part.into() / whole.into().max(1.0)
}

/// A share from 0 to 1 as "15.7%", with more digits only when it is small.
pub fn percent(share: f64) -> String {
    let percent = share * 100.0;
    format!("{}%", decimal(percent, if percent < 1.0 { 2 } else { 1 }))
}

/// Written out, since `{:.1}` would add 15 KB to a page.
fn decimal(value: f64, places: u32) -> String {
    let unit = 10u64.pow(places);
    let scaled = (value * unit as f64).round() as u64;
    let digits = (unit + scaled % unit).to_string();
    let text = format!("{}.{}", format::number(scaled / unit), &digits[1..]);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

impl Unit {
    pub fn format(self, value: f64) -> String {
        match self {
            Self::Percent => percent(value),
            Self::Count => decimal(value, 0),
            Self::Decimal => decimal(value, 2),
        }
    }
}

impl Tone {
    pub(super) fn class(self) -> &'static str {
        ["fair", "broken", "other"][self as usize]
    }
}

impl Series {
    pub fn new(name: impl Display, tone: Tone, values: impl IntoIterator<Item = f64>) -> Self {
        Self { name: name.to_string(), tone, values: values.into_iter().collect() }
    }
}

impl Chart {
    pub fn new(
        kind: Kind,
        unit: Unit,
        title: impl Display,
        labels: impl IntoIterator<Item = impl Display>,
        series: impl IntoIterator<Item = Series>,
    ) -> Self {
        let labels = labels.into_iter().map(|label| label.to_string()).collect();
        let (title, series) = (title.to_string(), series.into_iter().collect());
        Self { kind, unit, title, labels, series, axes: Default::default(), expected: None }
    }

    /// One bar for each of a few things.
    pub fn compare<Name: Display>(
        unit: Unit,
        title: impl Display,
        bars: impl IntoIterator<Item = (Name, Tone, f64)>,
    ) -> Self {
        let bar = |(name, tone, value)| Series::new(name, tone, [value]);
        Self::new(Kind::Bars, unit, title, [""], bars.into_iter().map(bar))
    }

    /// Names what runs across and what runs up (or, on a heat map, down).
    pub fn axes(self, across: &str, up: &str) -> Self {
        Self { axes: [across.into(), up.into()], ..self }
    }

    /// Marks the value that theory expects. A heat map needs one.
    pub fn expecting(self, name: impl Display, value: f64) -> Self {
        Self { expected: Some((name.to_string(), value)), ..self }
    }

    pub(super) fn highest(&self) -> f64 {
        let values = self.series.iter().flat_map(|series| &series.values);
        values.chain(self.expected.as_ref().map(|(_, value)| value)).fold(0.0, |a, &b| b.max(a))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_shares_keep_their_digits_and_round_ones_drop_them() {
        let shares = [0.157_3, 5.0 / 672.0, 0.5, 0.0, 1.0, 0.000_5];
        assert_eq!(shares.map(percent), ["15.7%", "0.74%", "50%", "0%", "100%", "0.05%"]);
        assert_eq!(Unit::Count.format(40_320.0), "40,320");
    }
}
