//! The kernels that a solution launches. Each is decoded once, since that costs more than a small
//! case does.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::emu::{CodeObject, Dispatch, LoadError, Program};
use crate::runtime::launch::Launch;

/// It keeps all that it has decoded, so make one for each solution.
pub struct Kernels<'a> {
    code: &'a CodeObject,
    helpers: &'a CodeObject,
    decoded: RefCell<FxHashMap<String, Rc<Program>>>,
}

impl<'a> Kernels<'a> {
    pub fn new(code: &'a CodeObject, helpers: &'a CodeObject) -> Self {
        Self { code, helpers, decoded: RefCell::default() }
    }

    pub fn gemm(&self, name: &str) -> Result<Rc<Program>, LoadError> {
        self.decode(self.code, name)
    }

    pub fn program(&self, launch: &Launch) -> Result<Rc<Program>, LoadError> {
        self.decode(self.code_object(launch), &launch.kernel)
    }

    pub(super) fn code_object(&self, launch: &Launch) -> &'a CodeObject {
        if launch.is_helper { self.helpers } else { self.code }
    }

    fn decode(&self, object: &CodeObject, name: &str) -> Result<Rc<Program>, LoadError> {
        let mut decoded = self.decoded.borrow_mut();
        if !decoded.contains_key(name) {
            decoded.insert(name.into(), object.kernel(name)?.into());
        }
        Ok(decoded[name].clone())
    }
}

impl Launch {
    pub fn dispatch(&self) -> Dispatch {
        Dispatch {
            grid: self.grid,
            block: [self.threads, 1, 1],
            kernarg: self.arguments.clone(),
            shared_bytes: 0,
            cluster: self.cluster,
        }
    }
}
