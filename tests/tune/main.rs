//! The time model, its calibration, the search, and the files that go in and out.

mod calibrate;
mod common;
mod damage;
mod logs;
mod merge;
mod model;
mod search;
mod times;
