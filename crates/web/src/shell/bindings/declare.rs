/// Declares a widget's names: `ROOT`, the enum `Action`, and a constant for each of the rest.
/// Every section but `root` may be left out.
macro_rules! bindings {
    (
        root $root:literal;
        $(
            actions { $($(#[$action_doc:meta])* $action:ident = $action_name:literal,)* }
            $(unlisted_actions {
                $($(#[$unlisted_doc:meta])* $unlisted:ident = $unlisted_name:literal,)*
            })?
        )?
        $(fields { $($field:ident = $field_name:literal,)* })?
        $(flags { $($flag:ident = $flag_name:literal,)* })?
        $(controls { $($control:ident = $control_name:literal,)* })?
        $(choices {
            $($choice:ident: $kind:ty = $choice_name:literal { $($value:literal => $meaning:expr,)* })*
        })?
        $(dialogs { $($dialog:ident = $dialog_id:literal,)* })?
        $(parts { $($part:ident = $selector:literal,)* })?
    ) => {
        /// The element that holds all the others.
        #[allow(dead_code, reason = "only a widget that mounts itself needs it")]
        pub(crate) const ROOT: $crate::shell::Part = $crate::shell::Part::declared($root);

        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(crate) enum Action {
                $($(#[$action_doc])* $action,)*
                $($($(#[$unlisted_doc])* $unlisted,)*)?
            }

            impl $crate::shell::bindings::Action for Action {
                fn named(name: &str) -> Option<Self> {
                    const ALL: &[(&str, Action)] = &[
                        $(($action_name, Action::$action),)*
                        $($(($unlisted_name, Action::$unlisted),)*)?
                    ];
                    ALL.iter().find_map(|&(known, action)| (known == name).then_some(action))
                }

                fn name(self) -> &'static str {
                    match self {
                        $(Self::$action => $action_name,)*
                        $($(Self::$unlisted => $unlisted_name,)*)?
                    }
                }
            }
        )?
        $($(pub(crate) const $field: $crate::shell::Field =
            $crate::shell::Field::declared($field_name);)*)?
        $($(pub(crate) const $flag: $crate::shell::Flag =
            $crate::shell::Flag::declared($flag_name);)*)?
        $($(pub(crate) const $control: $crate::shell::Control =
            $crate::shell::Control::declared($control_name);)*)?
        $($(pub(crate) const $choice: $crate::shell::Choice<$kind> =
            $crate::shell::Choice::declared($choice_name, &[$(($value, $meaning),)*]);)*)?
        $($(pub(crate) const $dialog: $crate::shell::Dialog =
            $crate::shell::Dialog::declared($dialog_id);)*)?
        $($(pub(crate) const $part: $crate::shell::Part =
            $crate::shell::Part::declared($selector);)*)?

        #[cfg(all(test, not(target_arch = "wasm32")))]
        inventory::submit! {
            $crate::shell::bindings::tests::Declared {
                file: file!(),
                root: $root,
                actions: &[$($($action_name,)*)?],
                fields: &[$($($field_name,)*)?],
                flags: &[$($($flag_name,)*)?],
                controls: &[$($($control_name,)*)?],
                choices: &[$($(($choice_name, &[$($value,)*]),)*)?],
                dialogs: &[$($($dialog_id,)*)?],
                parts: &[$($($selector,)*)?],
            }
        }
    };
}

pub(crate) use bindings;
