// The way in on Windows: finds a console to print to, and calls main with UTF-8 arguments.
// The manifest in packaging/windows/ makes the C library's file names UTF-8 as well.
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide_argv);

static UINT borrowed_code_page;

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(borrowed_code_page);
}

static bool is_redirected(DWORD stream) {
    DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

// Binary and buffered, so that the console gets each UTF-8 character whole and unconverted.
static void send_to_console(FILE *stream) {
    FILE *reopened = freopen("CONOUT$", "wb", stream);
    if (reopened) setvbuf(reopened, NULL, _IOFBF, BUFSIZ);
    // cppcheck-suppress resourceLeak ; it is a standard stream, which stays open
}

// A windowed program gets no console, so a double click opens none. One that was started from a
// console borrows it, for the streams that do not already lead to a file or a pipe.
static void borrow_console(void) {
    bool has_output = is_redirected(STD_OUTPUT_HANDLE);
    bool has_errors = is_redirected(STD_ERROR_HANDLE);
    if (has_output) _setmode(_fileno(stdout), _O_BINARY); // the same bytes on every system
    AttachConsole(ATTACH_PARENT_PROCESS);
    borrowed_code_page = GetConsoleOutputCP();
    if (!borrowed_code_page) return; // there is no console

    if (!has_output) send_to_console(stdout);
    if (!has_errors) send_to_console(stderr);
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
}

static char *to_utf8(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc(size);
    if (!text) abort();
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

int wmain(int argc, wchar_t **wide_argv) {
    static char **argv; // lives as long as the program, like any argv
    argv = calloc(argc + 1, sizeof *argv);
    if (!argv) abort();
    for (int i = 0; i < argc; i++) argv[i] = to_utf8(wide_argv[i]);
    borrow_console();
    return main(argc, argv);
}
#else
typedef int nothing_to_do_here; // C forbids an empty file
#endif
