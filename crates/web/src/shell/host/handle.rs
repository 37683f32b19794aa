use std::{any::Any, marker::PhantomData, ops::Deref};

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue, prelude::Closure};
use web_sys::{Element, EventTarget, MutationObserver, MutationObserverInit};

use super::{Stage, Widget, events};
use crate::shell::{
    Part, dom,
    worker::{self, Job},
};

/// A timer or a request to the worker. Dropping it cancels it.
#[must_use]
pub struct Ticket {
    _cancel_on_drop: Box<dyn Any>,
}

impl Ticket {
    pub(in crate::shell) fn of(cancel_on_drop: impl Any) -> Self {
        Self { _cancel_on_drop: Box::new(cancel_on_drop) }
    }
}

/// A handle to a widget on the page. All that needs no knowledge of its type is in [`Stage`].
pub struct Host<W> {
    stage: Stage,
    widget: PhantomData<W>,
}

impl<W> Clone for Host<W> {
    fn clone(&self) -> Self {
        Self { stage: self.stage.clone(), widget: PhantomData }
    }
}

impl<W> Deref for Host<W> {
    type Target = Stage;

    fn deref(&self) -> &Stage {
        &self.stage
    }
}

impl<W: Widget> Host<W> {
    /// Brings the first such element to life. Nothing happens if this page has none.
    pub fn mount(root: Part, create: impl FnOnce(Self) -> W) -> Option<Self> {
        dom::find(&dom::page(), &root.selector()).map(|root| Self::mount_on(root, create))
    }

    pub fn mount_on(root: Element, create: impl FnOnce(Self) -> W) -> Self {
        Self::mount_with(Stage::new(root), create)
    }

    /// Mounts on an element that has a widget already, which keeps the board and the controls. This
    /// one is told at once, and then whenever one of these attributes of the element changes.
    pub fn mount_beside(
        root: Part,
        attributes: &[&str],
        create: impl FnOnce(Self) -> W,
        on_change: fn(&mut W),
    ) -> Option<Self> {
        let root = dom::find(&dom::page(), &root.selector())?;
        let host = Self::mount_with(Stage::with_board(root, None), create);
        let watcher = host.clone();
        let callback = Closure::<dyn Fn()>::new(move || watcher.update(on_change)).into_js_value();
        let options = MutationObserverInit::new();
        options.set_attribute_filter(
            &attributes.iter().copied().map(JsValue::from).collect::<Array>(),
        );
        let observer = MutationObserver::new(callback.unchecked_ref()).ok()?;
        observer.observe_with_options(host.root(), &options).ok()?;
        host.update(on_change);
        Some(host)
    }

    fn mount_with(stage: Stage, create: impl FnOnce(Self) -> W) -> Self {
        let host = Self { stage, widget: PhantomData };
        host.stage.set_widget(Box::new(create(host.clone())));
        events::connect(&host.stage);
        host.stage.refresh();
        host
    }

    /// Listens for as long as the page lives.
    pub fn on<E: JsCast>(
        &self,
        target: &EventTarget,
        name: &'static str,
        handle: impl Fn(&Self, &E) + 'static,
    ) {
        let host = self.clone();
        dom::listen(target, name, move |event| handle(&host, event));
    }

    /// Changes the widget, then brings the page up to date.
    ///
    /// Events that the widget's own work sets off, as by moving focus, are dropped here.
    pub fn update(&self, change: impl FnOnce(&mut W)) {
        let mut change = Some(change);
        self.stage.update(&mut |widget| {
            if let Some((widget, change)) =
                (widget as &mut dyn Any).downcast_mut().zip(change.take())
            {
                change(widget);
            }
        });
    }

    /// Calls back after a delay.
    pub fn after(&self, ms: u32, then: impl FnOnce(&mut W) + 'static) -> Ticket {
        let host = self.clone();
        Ticket::of(Timeout::new(ms, move || host.update(then)))
    }

    /// Runs a job in the worker, and calls back with each of its replies.
    pub fn ask<J: Job>(&self, job: &J, then: impl Fn(&mut W, J::Reply) + 'static) -> Ticket {
        let host = self.clone();
        Ticket::of(worker::ask(job, move |reply| host.update(|widget| then(widget, reply))))
    }
}
