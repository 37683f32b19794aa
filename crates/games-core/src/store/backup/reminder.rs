//! When to suggest a backup.

use crate::{
    Date,
    store::{Storage, keys::DEVICE},
};

/// The days in a row that make a streak worth a reminder.
const STREAK_WORTH_KEEPING: u32 = 5;
const DAYS_BETWEEN_REMINDERS: i32 = 30;
const BACKED_UP: &str = "backed-up";
const REMINDED: &str = "reminded";

/// The day on which a backup was last made here.
pub fn last_backup(desk: &dyn Storage) -> Option<Date> {
    day_of(desk, BACKED_UP)
}

/// Notes that a backup has been made.
pub fn note_backup(desk: &mut dyn Storage, today: Date) {
    note(desk, BACKED_UP, today);
}

/// Whether to remind a player whose browser may clear the site. A reminder is noted, and stands
/// for that day alone.
pub fn should_remind(desk: &mut dyn Storage, streak: u32, today: Date) -> bool {
    let is_long_ago = |day: Date| day <= today.plus_days(-DAYS_BETWEEN_REMINDERS);
    let is_due = streak >= STREAK_WORTH_KEEPING
        && last_backup(desk).is_none_or(is_long_ago)
        && day_of(desk, REMINDED).is_none_or(|day| day == today || is_long_ago(day));
    if is_due {
        note(desk, REMINDED, today);
    }
    is_due
}

fn day_of(desk: &dyn Storage, event: &str) -> Option<Date> {
    desk.get(&format!("{DEVICE}{event}"))?.parse().ok()
}

/// Failing to costs only another reminder.
fn note(desk: &mut dyn Storage, event: &str, today: Date) {
    let _ = desk.set(&format!("{DEVICE}{event}"), &today.to_string());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::MemoryStorage;

    #[test]
    fn a_streak_is_reminded_once_a_month_unless_it_has_been_backed_up() {
        let (mut desk, first) = (MemoryStorage::default(), Date::new(2027, 1, 1).unwrap());
        let mut reminded = Vec::new();
        for day in 1..=100 {
            if day == 50 {
                note_backup(&mut desk, first.plus_days(day));
            }
            if should_remind(&mut desk, day as u32, first.plus_days(day)) {
                reminded.push(day);
            }
        }
        assert_eq!(reminded, [5, 35, 80]);
    }
}
