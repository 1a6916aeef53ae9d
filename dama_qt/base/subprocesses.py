"""The app's side of a subprocess."""

from PySide6.QtCore import QObject, QProcess, Signal

from dama_qt.base.subprocess_entry import command

_EXIT_WAIT_MS = 1000
_KEPT_ERROR_BYTES = 2000


class Subprocess(QObject):
    """Runs one of `SUBPROCESSES`, and can run it again once it has ended. Call `close` before letting go of it."""

    line_read = Signal(bytes)  # with its newline
    ended = Signal(str)  # why, or nothing after a clean exit; never after `stop`

    def __init__(self, argument: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._argument = argument
        self._process: QProcess | None = None
        self._errors = b""

    def start(self) -> None:
        self.stop()
        self._errors = b""
        self._process = process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read_lines)
        process.readyReadStandardError.connect(self._read_errors)
        process.errorOccurred.connect(self._note_error)
        process.finished.connect(self._note_exit)
        process.finished.connect(process.deleteLater)
        program, *arguments = command(self._argument)
        process.start(program, arguments)

    def write(self, data: bytes) -> None:
        if self._process:
            self._process.write(data)
            if self._process.state() == QProcess.ProcessState.Running:
                self._process.waitForBytesWritten(0)  # now, and not after the next frame has been painted

    def stop(self) -> None:
        """Close the process's input, which ends it, and hear no more of it. Does not wait."""
        if process := self._process:
            self._process = None
            process.closeWriteChannel()

    def close(self) -> None:
        """Stop, and wait until the process has gone."""
        self.stop()
        for process in self.findChildren(QProcess):
            if process.state() != QProcess.ProcessState.NotRunning and not process.waitForFinished(_EXIT_WAIT_MS):
                process.kill()
                process.waitForFinished()

    def _read_lines(self) -> None:
        process = self._process
        while process and process is self._process and process.canReadLine():
            self.line_read.emit(bytes(process.readLine().data()))

    def _read_errors(self) -> None:
        if self._process:
            self._errors = (self._errors + self._process.readAllStandardError().data())[-_KEPT_ERROR_BYTES:]

    def _note_error(self, error: QProcess.ProcessError) -> None:
        process = self._process
        if process and process is self.sender() and error == QProcess.ProcessError.FailedToStart:
            self._process = None
            process.deleteLater()
            self.ended.emit(process.errorString())

    def _note_exit(self, code: int, status: QProcess.ExitStatus) -> None:
        if self._process is self.sender():
            self._process = None
            if status == QProcess.ExitStatus.NormalExit and code == 0:
                self.ended.emit("")
            else:
                last_line = self._errors.decode(errors="replace").strip().rpartition("\n")[2]
                self.ended.emit(last_line or self.tr("the process was stopped"))
