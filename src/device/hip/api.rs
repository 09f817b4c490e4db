//! The functions of `libamdhip64` and `libhipblaslt` that tofu calls, loaded at run time. The
//! signatures are those of `hip_runtime_api.h` and `hipblaslt.h`. This is the library's only unsafe
//! code.
//!
//! Device addresses and HIP's handles are plain integers here. HIP checks them, and Rust never
//! reads through them.

#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};
use std::path::PathBuf;
use std::ptr::{self, null_mut};

use libloading::Library;

use super::layout::{LaunchAttribute, LaunchConfig, PROPERTIES_BYTES};
use super::protocol::BlasGemm;
use crate::emu::Dispatch;

pub(super) type Handle = usize;

const NULL_STREAM: Handle = 0;
const MEMCPY_HOST_TO_DEVICE: c_int = 1;
const MEMCPY_DEVICE_TO_HOST: c_int = 2;
const MEMCPY_DEVICE_TO_DEVICE: c_int = 3;
/// `HIP_LAUNCH_PARAM_BUFFER_POINTER`, `_BUFFER_SIZE` and `_END`.
const LAUNCH_PARAMETERS: [usize; 3] = [1, 2, 3];

#[derive(Debug, thiserror::Error)]
#[error("{function} returned {name}")]
pub(super) struct CallError {
    function: &'static str,
    pub status: c_int,
    name: String,
}

impl CallError {
    pub const OUT_OF_MEMORY: c_int = 2;
    pub const NO_DEVICE: c_int = 100;
    const NOT_SUPPORTED: c_int = 801;
}

type Outcome<T = ()> = Result<T, CallError>;

/// Defines a struct with a pointer to each of these functions, all of which return a status.
macro_rules! functions {
    ($table:ident: $($name:ident($($argument:ty),*);)*) => {
        #[allow(non_snake_case)]
        struct $table {
            $($name: unsafe extern "C" fn($($argument),*) -> c_int,)*
        }

        impl $table {
            fn resolve(library: &Library) -> Result<Self, libloading::Error> {
                // SAFETY: the types are the header's, and the library is never unloaded.
                unsafe { Ok(Self { $($name: *library.get(stringify!($name))?,)* }) }
            }
        }
    };
}

/// Calls a function of `self`, and turns its status into a result. The caller must see that each
/// pointer is valid for what the header says.
macro_rules! call {
    ($api:ident.$name:ident($($argument:expr),* $(,)?)) => {
        match unsafe { ($api.functions.$name)($($argument),*) } {
            0 => Ok(()),
            status => Err(CallError { function: stringify!($name), status, name: $api.name_of(status) }),
        }
    };
}

functions! { HipFunctions:
    hipRuntimeGetVersion(*mut c_int);
    hipGetDeviceCount(*mut c_int);
    hipSetDevice(c_int);
    hipGetDevicePropertiesR0600(*mut Properties, c_int);
    hipDeviceGetAttribute(*mut c_int, c_int, c_int);
    hipDeviceSynchronize();
    hipMalloc(*mut u64, u64);
    hipFree(u64);
    hipMemset(u64, c_int, u64);
    hipMemcpy(*mut c_void, *const c_void, u64, c_int);
    hipModuleLoadData(*mut Handle, *const u8);
    hipModuleUnload(Handle);
    hipModuleGetFunction(*mut Handle, Handle, *const c_char);
    hipExtModuleLaunchKernel(
        Handle, u32, u32, u32, u32, u32, u32, usize, Handle, *mut *mut c_void, *const usize, Handle,
        Handle, c_uint
    );
    hipEventCreate(*mut Handle);
    hipEventRecord(Handle, Handle);
    hipEventSynchronize(Handle);
    hipEventElapsedTime(*mut f32, Handle, Handle);
}

#[repr(C, align(8))]
pub(super) struct Properties(pub [u8; PROPERTIES_BYTES]);

/// The first of these libraries that the loader finds, by its own search and then in ROCm's folder.
fn open(names: &[&str]) -> Result<&'static Library, String> {
    let rocm = std::env::var_os("ROCM_PATH").filter(|path| !path.is_empty());
    let rocm = PathBuf::from(rocm.unwrap_or("/opt/rocm".into())).join("lib");
    let paths = names.iter().map(PathBuf::from).chain(names.iter().map(|name| rocm.join(name)));
    let mut reasons = Vec::new();
    for path in paths {
        // SAFETY: these libraries are made to be loaded.
        match unsafe { Library::new(&path) } {
            Ok(library) => return Ok(Box::leak(Box::new(library))),
            Err(error) => reasons.push((path, described(error))),
        }
    }
    // A library that is there and lacks one of its own says more than those that are not there.
    let is_absent = |(path, reason): &&(PathBuf, String)| {
        reason.contains(&format!("{}: cannot open", path.display()))
    };
    Err(reasons.iter().find(|it| !is_absent(it)).unwrap_or(&reasons[0]).1.clone())
}

fn described(error: libloading::Error) -> String {
    std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string)
}

pub(super) struct HipApi {
    functions: HipFunctions,
    error_name: unsafe extern "C" fn(c_int) -> *const c_char,
    /// `hipDrvLaunchKernelEx`, which came with HIP 7.
    launch_with: Option<
        unsafe extern "C" fn(*const LaunchConfig, Handle, *mut *mut c_void, *const usize) -> c_int,
    >,
    /// Only the stand-in has it.
    set_launch_time: Option<unsafe extern "C" fn(f64) -> c_int>,
}

impl HipApi {
    pub fn load() -> Result<Self, String> {
        let library = open(&["libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so"]).map_err(
            |reason| {
                format!(
                    "can't load the HIP runtime ({reason}). Install ROCm 6 or later (Debian: \
                 libamdhip64-7; AMD's packages: hip-runtime-amd), or set ROCM_PATH to its folder. \
                 Without a GPU, run this command under `tofu-sim`"
                )
            },
        )?;
        let too_old =
            |error| format!("this HIP runtime is older than ROCm 6: {}", described(error));
        // SAFETY: as in `resolve`.
        unsafe {
            Ok(Self {
                functions: HipFunctions::resolve(library).map_err(too_old)?,
                error_name: *library.get("hipGetErrorName").map_err(too_old)?,
                launch_with: library.get("hipDrvLaunchKernelEx").ok().map(|symbol| *symbol),
                set_launch_time: library.get("tofuSimSetLaunchTime").ok().map(|symbol| *symbol),
            })
        }
    }

    fn name_of(&self, status: c_int) -> String {
        // SAFETY: HIP returns a static string for any value.
        unsafe { CStr::from_ptr((self.error_name)(status)) }.to_string_lossy().into()
    }

    pub fn is_stand_in(&self) -> bool {
        self.set_launch_time.is_some()
    }

    /// Tells the stand-in the microseconds of each launch from now on, or to count them itself.
    pub fn set_modelled_time(&self, microseconds: Option<f64>) {
        if let Some(set_launch_time) = self.set_launch_time {
            // SAFETY: it takes any number.
            unsafe { set_launch_time(microseconds.unwrap_or(0.0)) };
        }
    }

    pub fn version(&self) -> Outcome<i32> {
        let mut version = 0;
        call!(self.hipRuntimeGetVersion(&mut version)).map(|()| version)
    }

    pub fn device_count(&self) -> Outcome<i32> {
        let mut count = 0;
        call!(self.hipGetDeviceCount(&mut count)).map(|()| count)
    }

    /// Makes it the current device.
    pub fn select(&self, device: i32) -> Outcome<Properties> {
        let mut properties = Properties([0; PROPERTIES_BYTES]);
        call!(self.hipSetDevice(device))?;
        call!(self.hipGetDevicePropertiesR0600(&mut properties, device)).map(|()| properties)
    }

    pub fn attribute(&self, attribute: i32, device: i32) -> Outcome<i32> {
        let mut value = 0;
        call!(self.hipDeviceGetAttribute(&mut value, attribute, device)).map(|()| value)
    }

    pub fn synchronize(&self) -> Outcome {
        call!(self.hipDeviceSynchronize())
    }

    pub fn allocate(&self, size: u64) -> Outcome<u64> {
        let mut address = 0;
        call!(self.hipMalloc(&mut address, size)).map(|()| address)
    }

    pub fn free(&self, address: u64) -> Outcome {
        call!(self.hipFree(address))
    }

    pub fn fill(&self, address: u64, value: u8, size: u64) -> Outcome {
        call!(self.hipMemset(address, value.into(), size))
    }

    pub fn upload(&self, to: u64, bytes: &[u8]) -> Outcome {
        let size = bytes.len() as u64;
        call!(self.hipMemcpy(pointer(to), bytes.as_ptr().cast(), size, MEMCPY_HOST_TO_DEVICE))
    }

    pub fn download(&self, from: u64, size: u64) -> Outcome<Vec<u8>> {
        let mut bytes = vec![0u8; size as usize];
        call!(self.hipMemcpy(
            bytes.as_mut_ptr().cast(),
            pointer(from),
            size,
            MEMCPY_DEVICE_TO_HOST
        ))?;
        Ok(bytes)
    }

    pub fn copy(&self, to: u64, from: u64, size: u64) -> Outcome {
        call!(self.hipMemcpy(pointer(to), pointer(from), size, MEMCPY_DEVICE_TO_DEVICE))
    }

    /// `image` is a whole code object, and must outlive the module.
    pub fn load_module(&self, image: &[u8]) -> Outcome<Handle> {
        let mut module = 0;
        call!(self.hipModuleLoadData(&mut module, image.as_ptr())).map(|()| module)
    }

    pub fn unload_module(&self, module: Handle) -> Outcome {
        call!(self.hipModuleUnload(module))
    }

    pub fn function(&self, module: Handle, name: &str) -> Outcome<Handle> {
        let (mut function, name) = (0, CString::new(name).unwrap_or_default());
        call!(self.hipModuleGetFunction(&mut function, module, name.as_ptr())).map(|()| function)
    }

    /// Queues a launch as hipBLASLt does. HIP reads each argument that the kernel's metadata lists,
    /// whatever size it is told, so `dispatch` must have them all.
    pub fn launch(&self, function: Handle, dispatch: &Dispatch) -> Outcome {
        let Dispatch { grid, block, kernarg, shared_bytes, cluster } = dispatch;
        let [x, y, z] = [0, 1, 2].map(|axis| grid[axis].wrapping_mul(block[axis]));
        let ([buffer, buffer_size, end], size) = (LAUNCH_PARAMETERS, kernarg.len());
        let extra = [
            buffer,
            kernarg.as_ptr().expose_provenance(),
            buffer_size,
            ptr::from_ref(&size).expose_provenance(),
            end,
        ];
        if let Some(sides) = *cluster {
            let config = LaunchConfig {
                grid: *grid,
                block: *block,
                shared_bytes: *shared_bytes,
                stream: NULL_STREAM,
                attributes: &LaunchAttribute::cluster(sides),
                attribute_count: 1,
            };
            // SAFETY: each pointer is to a value of the header's type, which outlives the call.
            let launch = |launch: unsafe extern "C" fn(_, _, _, _) -> _| unsafe {
                launch(&raw const config, function, null_mut(), extra.as_ptr())
            };
            return match self.launch_with.map_or(CallError::NOT_SUPPORTED, launch) {
                0 => Ok(()),
                status => Err(CallError {
                    function: "hipDrvLaunchKernelEx",
                    status,
                    name: self.name_of(status),
                }),
            };
        }
        let (shared_bytes, [block_x, block_y, block_z]) = (*shared_bytes as usize, *block);
        call!(self.hipExtModuleLaunchKernel(
            function,
            x,
            y,
            z,
            block_x,
            block_y,
            block_z,
            shared_bytes,
            NULL_STREAM,
            null_mut(),
            extra.as_ptr(),
            0,
            0,
            0
        ))
    }

    pub fn create_event(&self) -> Outcome<Handle> {
        let mut event = 0;
        call!(self.hipEventCreate(&mut event)).map(|()| event)
    }

    pub fn record(&self, event: Handle) -> Outcome {
        call!(self.hipEventRecord(event, NULL_STREAM))
    }

    /// Waits for `stop`.
    pub fn milliseconds_between(&self, start: Handle, stop: Handle) -> Outcome<f32> {
        let mut milliseconds = 0.0;
        call!(self.hipEventSynchronize(stop))?;
        call!(self.hipEventElapsedTime(&mut milliseconds, start, stop)).map(|()| milliseconds)
    }
}

fn pointer(address: u64) -> *mut c_void {
    ptr::with_exposed_provenance_mut(address as usize)
}

/// `hipblasLtMatmulHeuristicResult_t`, which starts with the algorithm, and room to spare.
type Heuristic = [u64; 16];

functions! { BlasFunctions:
    hipblasLtCreate(*mut Handle);
    hipblasLtMatrixLayoutCreate(*mut Handle, c_int, u64, u64, i64);
    hipblasLtMatmulDescCreate(*mut Handle, c_int, c_int);
    hipblasLtMatmulDescSetAttribute(Handle, c_int, *const c_int, usize);
    hipblasLtMatmulPreferenceCreate(*mut Handle);
    hipblasLtMatmulPreferenceSetAttribute(Handle, c_int, *const u64, usize);
    hipblasLtMatmulAlgoGetHeuristic(
        Handle, Handle, Handle, Handle, Handle, Handle, Handle, c_int, *mut Heuristic, *mut c_int
    );
    hipblasLtMatmul(
        Handle, Handle, *const f32, u64, Handle, u64, Handle, *const f32, u64, Handle, u64, Handle,
        *const Heuristic, u64, u64, Handle
    );
}

pub(super) struct BlasApi {
    functions: BlasFunctions,
    handle: Handle,
    workspace: u64,
}

/// A GEMM with the solution that hipBLASLt's heuristic puts first.
pub(super) struct BlasPlan {
    description: Handle,
    /// Of A, B and D.
    layouts: [Handle; 3],
    heuristic: Heuristic,
}

impl BlasApi {
    const WORKSPACE_BYTES: u64 = 128 << 20;

    pub fn load(hip: &HipApi) -> Result<Self, String> {
        let library = open(&["libhipblaslt.so.1", "libhipblaslt.so.0", "libhipblaslt.so"]);
        let library = library.map_err(|reason| format!("can't load hipBLASLt ({reason})"))?;
        let functions = BlasFunctions::resolve(library).map_err(described)?;
        let workspace = hip.allocate(Self::WORKSPACE_BYTES).map_err(|error| error.to_string())?;
        let mut api = Self { functions, handle: 0, workspace };
        call!(api.hipblasLtCreate(&mut api.handle)).map_err(|error| error.to_string())?;
        Ok(api)
    }

    fn name_of(&self, status: c_int) -> String {
        format!("status {status}")
    }

    /// `None` if it has no solution.
    pub fn plan(&self, gemm: &BlasGemm) -> Outcome<Option<BlasPlan>> {
        const HIP_R_32F: c_int = 0;
        const HIPBLAS_COMPUTE_32F: c_int = 2;
        const HIPBLAS_OP_N: c_int = 111;
        const HIPBLAS_OP_T: c_int = 112;
        const HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: c_int = 1;
        let [m, n, k] = gemm.size.map(u64::from);
        let extents = [([m, k], gemm.transposed[0]), ([k, n], gemm.transposed[1]), ([m, n], false)];
        let mut plan = BlasPlan { description: 0, layouts: [0; 3], heuristic: [0; _] };
        for (layout, ([rows, columns], transposed)) in plan.layouts.iter_mut().zip(extents) {
            let [rows, columns] = if transposed { [columns, rows] } else { [rows, columns] };
            call!(self.hipblasLtMatrixLayoutCreate(
                layout,
                gemm.data_type,
                rows,
                columns,
                rows as i64
            ))?;
        }
        call!(self.hipblasLtMatmulDescCreate(
            &mut plan.description,
            HIPBLAS_COMPUTE_32F,
            HIP_R_32F
        ))?;
        // `HIPBLASLT_MATMUL_DESC_TRANSA` and `_TRANSB` are 0 and 1.
        for (attribute, transposed) in (0..).zip(gemm.transposed) {
            let operation = if transposed { HIPBLAS_OP_T } else { HIPBLAS_OP_N };
            call!(self.hipblasLtMatmulDescSetAttribute(
                plan.description,
                attribute,
                &operation,
                4
            ))?;
        }
        let (mut preference, mut found, [a, b, d]) = (0, 0, plan.layouts);
        call!(self.hipblasLtMatmulPreferenceCreate(&mut preference))?;
        call!(self.hipblasLtMatmulPreferenceSetAttribute(
            preference,
            HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
            &Self::WORKSPACE_BYTES,
            8
        ))?;
        call!(self.hipblasLtMatmulAlgoGetHeuristic(
            self.handle,
            plan.description,
            a,
            b,
            d,
            d,
            preference,
            1,
            &mut plan.heuristic,
            &mut found
        ))?;
        Ok((found > 0).then_some(plan))
    }

    /// Queues D = A·B.
    pub fn multiply(&self, plan: &BlasPlan, a: u64, b: u64, d: u64) -> Outcome {
        let [of_a, of_b, of_d] = plan.layouts;
        call!(self.hipblasLtMatmul(
            self.handle,
            plan.description,
            &1.0,
            a,
            of_a,
            b,
            of_b,
            &0.0,
            d,
            of_d,
            d,
            of_d,
            &plan.heuristic,
            self.workspace,
            Self::WORKSPACE_BYTES,
            NULL_STREAM
        ))
    }
}
