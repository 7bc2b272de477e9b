// This is nudge.com. The shells of Windows do not wait for a program with windows, and so never see
// its exit code. But for the command "nudge" they take a .com before an .exe, and this one is a
// console program that runs nudge.exe and waits for it.
#include <windows.h>

#include <cstdio>
#include <string>

#include "system/windows/win32.h"

namespace {

// Ctrl+C reaches nudge.exe as well, which may still have work to save.
BOOL WINAPI keepWaiting(DWORD /*event*/) { return TRUE; }

}  // namespace

int main() {
  std::wstring program = nudge::pathFilledBy(
      [](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); });
  program = program.substr(0, program.rfind(L'.')) + L".exe";

  // Whoever kills this means nudge.exe, which inherits the job.
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, GetCurrentProcess());
  SetConsoleCtrlHandler(keepWaiting, TRUE);

  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                     .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                     .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr,
                     nullptr, &start, &started) == 0) {
    std::fputs("cannot start nudge.exe, which belongs in the same folder as nudge.com\n", stderr);
    return 2;
  }
  WaitForSingleObject(started.hProcess, INFINITE);
  DWORD exit = 0;
  GetExitCodeProcess(started.hProcess, &exit);
  return static_cast<int>(exit);
}
