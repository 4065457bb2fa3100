package org.ripplescope.benchmark.suite;

import java.util.List;
import java.util.function.Supplier;

/** What is timed. Each part has a table. */
enum Part {
  STARTUP("Start-up", StartupJobs::all),
  PEERS("Peers", PeerJobs::all),
  METHODS("Methods", MethodJobs::all),
  WINDOW("The window", WindowJobs::pages),
  COMMANDS("Commands", CommandJobs::commands),
  IMPORTS("Import formats", ImportJobs::all),
  EXPORTS("Export formats", CommandJobs::exports),
  FIGURES("Figures", FigureJobs::all);

  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
  private final Supplier<List<Job>> jobs;

  Part(String title, Supplier<List<Job>> jobs) {
    this.title = title;
    this.jobs = jobs;
  }

  List<Job> jobs() {
    return jobs.get();
  }
}
