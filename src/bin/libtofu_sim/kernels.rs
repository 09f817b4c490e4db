//! Modules, the kernels that are compiled into a program, and launches.

use std::ffi::{CStr, OsStr, c_char, c_int, c_uint};
use std::os::unix::ffi::OsStrExt;
use std::{ptr, slice};

use tofu::internal::device::LaunchConfig;
use tofu::internal::sim::{
    self, Arguments, Configuration, Error, Handle, LaunchRequest, Runtime, Status,
};

use crate::give;

/// The marks in a launch's `extra` array: `HIP_LAUNCH_PARAM_BUFFER_POINTER` and its kin.
const BUFFER_POINTER: usize = 1;
const BUFFER_SIZE: usize = 2;
const END: usize = 3;

#[repr(C)]
#[derive(Clone, Copy)]
struct Dim3([u32; 3]);

/// What clang puts in a program for each file of device code.
#[repr(C)]
struct FatBinaryWrapper {
    magic: u32,
    version: u32,
    image: *const u8,
}

/// # Safety
/// `text` is null, or a C string that outlives the call.
unsafe fn text<'a>(text: *const c_char) -> Result<&'a [u8], Error> {
    let text = if text.is_null() { c"" } else { unsafe { CStr::from_ptr(text) } };
    if text.is_empty() {
        return Err(Status::InvalidValue.because("the name is null or empty"));
    }
    Ok(text.to_bytes())
}

/// A code object in memory comes with no size. Its headers give that.
///
/// # Safety
/// `image` is null, or a whole ELF file or offload bundle that outlives the result.
unsafe fn image<'a>(image: *const u8) -> Result<&'a [u8], Error> {
    if image.is_null() {
        return Err(Status::InvalidValue.because("the image is null"));
    }
    let first = |length: usize| unsafe { slice::from_raw_parts(image, length) };
    Ok(first(sim::image_size(&first)?))
}

/// # Safety
/// `pointers` has a pointer to each argument of the kernel, and `extra` is as HIP documents it.
/// Either may be null.
unsafe fn launch(
    runtime: &mut Runtime,
    request: LaunchRequest,
    pointers: *const *const u8,
    extra: *const usize,
) -> Result<(), Error> {
    let pointed =
        |index: usize, size: usize| unsafe { slice::from_raw_parts(*pointers.add(index), size) };
    let word = |index: usize| unsafe { *extra.add(index) };
    let arguments = match (pointers.is_null(), extra.is_null()) {
        (true, true) => Arguments::Buffer(&[]),
        (false, true) => Arguments::Pointers(&pointed),
        (true, false) if word(0) == BUFFER_POINTER && word(2) == BUFFER_SIZE && word(4) == END => {
            let size = unsafe { *ptr::with_exposed_provenance::<usize>(word(3)) };
            Arguments::Buffer(unsafe {
                slice::from_raw_parts(ptr::with_exposed_provenance(word(1)), size)
            })
        }
        _ => {
            let rule = "give either kernelParams, or an `extra` of a buffer, its size and the end";
            return Err(Status::InvalidValue.because(rule));
        }
    };
    runtime.launch(&request, arguments)
}

hip_functions! {
    fn hipModuleLoad(runtime, module: *mut Handle, path: *const c_char) {
        let path = OsStr::from_bytes(unsafe { text(path) }?);
        unsafe { give(module, runtime.modules.load_file(path.as_ref())?) }
    }
    fn hipModuleLoadData(runtime, module: *mut Handle, data: *const u8) {
        unsafe { give(module, runtime.modules.load_image(image(data)?)?) }
    }
    fn hipModuleUnload(runtime, module: Handle) { runtime.modules.unload(module) }
    fn hipModuleGetFunction(runtime, function: *mut Handle, module: Handle, name: *const c_char) {
        let name = String::from_utf8_lossy(unsafe { text(name) }?);
        unsafe { give(function, runtime.modules.function(module, &name)?) }
    }

    fn hipModuleLaunchKernel(
        runtime, function: Handle, grid_x: c_uint, grid_y: c_uint, grid_z: c_uint,
        block_x: c_uint, block_y: c_uint, block_z: c_uint, shared_bytes: c_uint, stream: Handle,
        pointers: *const *const u8, extra: *const usize,
    ) {
        let (grid, block) = ([grid_x, grid_y, grid_z], [block_x, block_y, block_z]);
        let configuration = Configuration { grid, block, shared_bytes: shared_bytes.into(), stream };
        let request = LaunchRequest::of_module_function(function, configuration)?;
        unsafe { launch(runtime, request, pointers, extra) }
    }
    // Its first three sizes count work-items, not workgroups.
    fn hipExtModuleLaunchKernel(
        runtime, function: Handle, x: u32, y: u32, z: u32, block_x: u32, block_y: u32, block_z: u32,
        shared_bytes: u64, stream: Handle, pointers: *const *const u8, extra: *const usize,
        start: Handle, stop: Handle, _flags: u32,
    ) {
        let (work_items, block) = ([x, y, z], [block_x, block_y, block_z]);
        let request = LaunchRequest {
            function, work_items, block, cluster: None, shared_bytes, stream, start, stop,
        };
        unsafe { launch(runtime, request, pointers, extra) }
    }

    fn hipDrvLaunchKernelEx(
        runtime, config: *const LaunchConfig, function: Handle, pointers: *const *const u8,
        extra: *const usize,
    ) {
        let config = unsafe { config.as_ref() };
        let config = config.ok_or_else(|| Status::InvalidValue.because("the config is null"))?;
        let attributes = match config.attribute_count {
            0 => &[],
            count => unsafe { slice::from_raw_parts(config.attributes, count as usize) },
        };
        let request = LaunchRequest::with_attributes(function, config, attributes)?;
        unsafe { launch(runtime, request, pointers, extra) }
    }
    fn hipLaunchKernel(
        runtime, host_function: usize, grid: Dim3, block: Dim3, pointers: *const *const u8,
        shared_bytes: u64, stream: Handle,
    ) {
        let function = runtime.modules.registered(host_function)?;
        let configuration = Configuration { grid: grid.0, block: block.0, shared_bytes, stream };
        let request = LaunchRequest::new(function, configuration)?;
        unsafe { launch(runtime, request, pointers, ptr::null()) }
    }

    fn __hipPushCallConfiguration(_, grid: Dim3, block: Dim3, shared_bytes: u64, stream: Handle) {
        Configuration { grid: grid.0, block: block.0, shared_bytes, stream }.push();
        Ok(())
    }
    fn __hipPopCallConfiguration(
        _, grid: *mut Dim3, block: *mut Dim3, shared_bytes: *mut u64, stream: *mut Handle,
    ) {
        let configuration = Configuration::pop()?;
        unsafe {
            give(grid, Dim3(configuration.grid))?;
            give(block, Dim3(configuration.block))?;
            give(shared_bytes, configuration.shared_bytes)?;
            give(stream, configuration.stream)
        }
    }
    // It has more arguments, which only CUDA uses.
    fn __hipRegisterFunction(
        runtime, binary: Handle, host_function: usize, _device_function: usize, name: *const c_char,
    ) {
        let name = String::from_utf8_lossy(unsafe { text(name) }?);
        runtime.modules.register_function(binary, host_function, &name);
        Ok(())
    }
    fn __hipUnregisterFatBinary(runtime, binary: Handle) {
        runtime.modules.unregister_binary(binary);
        Ok(())
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __hipRegisterFatBinary(wrapper: &FatBinaryWrapper) -> Handle {
    const MAGIC: u32 = u32::from_be_bytes(*b"HIPF");
    let mut handle = Handle::NULL;
    let _: c_int = sim::call("__hipRegisterFatBinary", &mut |runtime| {
        if wrapper.magic != MAGIC || wrapper.version != 1 {
            return Err(Status::InvalidImage.because("this is no fat binary of HIP's"));
        }
        // The image is part of the program, and is unregistered before that is unloaded.
        handle = runtime.modules.register_binary(unsafe { image(wrapper.image) }?);
        Ok(())
    });
    handle
}
