/* Starts the packaged Ripplescope, in this process: Ripplescope.exe with WINDOW=1, and
 * ripplescope.com for a console. Java's own launchers cannot start from a folder whose name the
 * system's code page lacks. The manifest of these makes that code page UTF-8. */
#include <shlwapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define MOST_OPTIONS 100

/* JLI_Launch, which is all that java.exe does. */
typedef int (*Launch)(int, char **, int, const char **, int, const char **, const char *,
                      const char *, const char *, const char *, BOOLEAN, BOOLEAN, BOOLEAN, int);

static char folder[4 * MAX_PATH];

/* The pattern with the program's folder for its %s. */
static char *here(const char *pattern) {
  char *text = malloc(strlen(pattern) + strlen(folder));
  sprintf(text, pattern, folder);
  return text;
}

int main(void) {
  GetModuleFileNameA(NULL, folder, sizeof folder);
  PathRemoveFileSpecA(folder);
  SetDllDirectoryA(here("%s\\runtime\\bin"));
  HMODULE library = LoadLibraryA(here("%s\\runtime\\bin\\jli.dll"));
  if (!library) {
    const char *problem = "Ripplescope lacks its folder \"runtime\". Unpack the whole zip file first.";
    if (WINDOW) MessageBoxA(NULL, problem, "Ripplescope", MB_ICONERROR);
    fprintf(stderr, "%s\n", problem);
    return 1;
  }
  SetEnvironmentVariableW(L"RIPPLESCOPE_ARGUMENTS", PathGetArgsW(GetCommandLineW()));

  char *own = strdup(getenv("RIPPLESCOPE_OPTS") ? getenv("RIPPLESCOPE_OPTS") : "");
  char *cache = here("%s\\app\\startup.jsa");
  char *java[MOST_OPTIONS + 4];
  int count = 0;
  java[count++] = "ripplescope";
  java[count++] = here("-XX:VMOptionsFile=%s\\app\\packaging\\jvm.options");
  java[count++] = here("-Dripplescope.home=%s\\app");
  java[count++] = "-Dripplescope.arguments=RIPPLESCOPE_ARGUMENTS";
  /* Java refuses to start with two kinds of cache. */
  if (PathFileExistsA(cache) && !strstr(own, "-XX:AOT")) {
    java[count++] = here("-XX:SharedArchiveFile=%s\\app\\startup.jsa");
  }
  for (char *option = strtok(own, " "); option && count < MOST_OPTIONS; option = strtok(NULL, " ")) {
    java[count++] = option;
  }
  java[count++] = "-cp";
  java[count++] = here("%s\\app\\ripplescope.jar");
  java[count++] = "org.ripplescope.Main";
  java[count] = NULL;
  Launch launch = (Launch)(void *)GetProcAddress(library, "JLI_Launch");
  return launch(count, java, 0, NULL, 0, NULL, "", "", "java", "java", FALSE, FALSE, WINDOW, 0);
}
