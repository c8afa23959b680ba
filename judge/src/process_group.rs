//! A process group that ends with its owner, so that no program or child of one is left running.

use anyhow::{Context, Result};
use std::process::{Child, Command};

/// Dropping it kills every process that it started, and their children. Only Unix has groups.
pub struct ProcessGroup {
    /// It kills the group when its input closes. A signal that ends this process runs no destructor,
    /// but does close the pipe.
    #[cfg(unix)]
    watchdog: Child,
}

impl ProcessGroup {
    pub fn create() -> Result<ProcessGroup> {
        cfg_select! {
            unix => {
                use std::os::unix::process::CommandExt;

                let mut shell = Command::new("/bin/sh");
                shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
                shell.stdin(std::process::Stdio::piped());
                Ok(ProcessGroup { watchdog: shell.spawn().context("cannot run /bin/sh")? })
            }
            _ => Ok(ProcessGroup {}),
        }
    }

    pub fn spawn(&self, command: &mut Command) -> Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, self.watchdog.id() as i32);
        command.spawn().with_context(|| format!("cannot run {:?}", command.get_program()))
    }
}

#[cfg(unix)]
impl Drop for ProcessGroup {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        _ = kill_process_group(Pid::from_child(&self.watchdog), Signal::KILL);
        _ = self.watchdog.wait();
    }
}

/// Runs `command` without limits in a group of its own. It captures only the streams that are piped.
pub fn run_in_group(command: &mut Command) -> Result<std::process::Output> {
    let group = ProcessGroup::create()?;
    Ok(group.spawn(command.stdin(std::process::Stdio::null()))?.wait_with_output()?)
}
