package org.ripplescope.workbench.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Method;
import org.ripplescope.evaluation.Split;
import org.ripplescope.experiment.Arm;
import org.ripplescope.experiment.Plan;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.workbench.Entries;

/** How an entry was made, in paragraphs that could stand in a paper's methods section. */
record MethodsText(Commands commands, Bibliography literature) {
  private static final int FINGERPRINT = 12;

  List<String> of(Entry entry) {
    return switch (entry.content()) {
      case Content.StoredRun run -> List.of(sentences(run.model() == null ? study(run) : run(run)));
      case Content.StoredComparison comparison -> comparison(comparison);
      case Content.StoredDataset dataset ->
          List.of(sentences(data(commands.naming().text(entry.name()), entry, dataset.file())));
      default -> List.of();
    };
  }

  private List<Message> study(Content.StoredRun run) {
    Origin origin = run.origin();
    Study study = Studies.named(origin.analysis());
    List<Message> text = new ArrayList<>();
    text.add(Message.of("dossier.study", study.question(), study.summary()));
    options(origin, run.options().values()).ifPresent(text::add);
    text.addAll(inputs(origin));
    text.add(software(origin));
    return text;
  }

  private List<Message> run(Content.StoredRun run) {
    Origin origin = run.origin();
    Analysis<?> analysis = Studies.analysis(origin.analysis());
    List<Message> text = new ArrayList<>();
    text.add(
        Message.of(
            "dossier.run", analysis.question(), analysis.titleOf(analysis.method(run.method()))));
    text.addAll(method(origin, run.method(), run.options().values()));
    text.addAll(inputs(origin));
    if (origin.split() != null) {
      text.add(split(origin.split()));
      if (Split.parse(origin.split()) instanceof Split.Folds) {
        text.add(Message.of("dossier.split.first"));
      }
    } else if (origin.truth().isEmpty()) {
      text.add(Message.of(run.scores().isEmpty() ? "dossier.split.none" : "dossier.split.checked"));
    }
    text.add(software(origin));
    return text;
  }

  /** One paragraph on the design, and one on each method. */
  private List<String> comparison(Content.StoredComparison comparison) {
    Origin origin = comparison.origin();
    Plan plan = comparison.plan();
    Analysis<?> analysis = Studies.analysis(origin.analysis());
    List<Candidate> candidates = plan.arms().stream().map(Arm::candidate).distinct().toList();
    List<Message> text = new ArrayList<>();
    text.add(
        Message.of(
            "dossier.comparison",
            analysis.question(),
            list(
                candidates.stream()
                    .map(c -> analysis.titleOf(analysis.method(c.method())).format())
                    .distinct())));
    text.addAll(inputs(origin));
    if (origin.split() != null) {
      text.add(split(origin.split()));
    } else if (origin.truth().isEmpty()) {
      text.add(Message.of("dossier.split.usual"));
    }
    text.add(Message.of("dossier.trials", plan.folds(), plan.repeats()));
    for (Sweep sweep : plan.sweeps()) {
      text.add(
          Message.of(
              "dossier.sweep",
              sweep.option(),
              list(
                  sweep.values().stream()
                      .map(value -> commands.value(origin, sweep.option(), value)))));
    }
    if (plan.folds() > 1) {
      text.add(Message.of("dossier.significance", literature.cite(List.of("nadeau2003"))));
    }
    text.add(software(origin));
    List<String> paragraphs = new ArrayList<>(List.of(sentences(text)));
    candidates.forEach(candidate -> paragraphs.add(sentences(candidate(comparison, candidate))));
    return paragraphs;
  }

  private List<Message> candidate(Content.StoredComparison comparison, Candidate candidate) {
    Origin origin = comparison.origin();
    Plan plan = comparison.plan();
    Arm arm =
        plan.arms().stream()
            .filter(each -> each.candidate().equals(candidate))
            .findFirst()
            .orElseThrow();
    Map<String, String> fixed = new LinkedHashMap<>(arm.options().values());
    plan.sweeps().stream()
        .map(Sweep::option)
        .filter(o -> !candidate.settings().containsKey(o))
        .forEach(fixed::remove);
    Analysis<?> analysis = Studies.analysis(origin.analysis());
    List<Message> text = new ArrayList<>();
    text.add(
        Message.of(
            "dossier.candidate",
            analysis.titleOf(analysis.method(candidate.method())),
            commands.candidate(origin, candidate)));
    text.addAll(method(origin, candidate.method(), fixed));
    return text;
  }

  private List<Message> method(Origin origin, String id, Map<String, String> options) {
    Analysis<?> analysis = Studies.analysis(origin.analysis());
    Method<?> method = analysis.method(id);
    Bibliography.Credit credit = literature.credit(analysis.id(), id);
    String standing = Names.of(credit.standing());
    if (credit.standing() == Bibliography.Standing.REPAIRED
        && "printed".equals(options.get("variant"))) {
      standing = "printed";
    }
    List<Message> text = new ArrayList<>();
    text.add(Message.of("dossier.in-brief", analysis.summaryOf(method)));
    String works = literature.cite(credit.works());
    text.add(Message.of("dossier.credit." + standing, works));
    if (credit.standing() == Bibliography.Standing.OWN && !credit.works().isEmpty()) {
      text.add(Message.of("dossier.credit.builds-on", works));
    }
    options(origin, options).ifPresent(text::add);
    return text;
  }

  private Optional<Message> options(Origin origin, Map<String, String> options) {
    String settings =
        list(
            options.entrySet().stream()
                .filter(option -> !option.getValue().isEmpty())
                .map(o -> o.getKey() + " = " + commands.value(origin, o.getKey(), o.getValue())));
    return settings.isEmpty()
        ? Optional.empty()
        : Optional.of(Message.of("dossier.options", settings));
  }

  private List<Message> inputs(Origin origin) {
    List<Message> text = new ArrayList<>();
    for (Origin.Input input : origin.datasets()) {
      text.addAll(
          Commands.unchanged(commands.manifest(), input)
              .map(entry -> data(commands.name(input), entry, input.file()))
              .orElse(
                  List.of(
                      Message.of(
                          "dossier.data.earlier",
                          commands.name(input),
                          fingerprint(input.file())))));
    }
    origin.truth().forEach(input -> text.add(Message.of("dossier.truth", commands.name(input))));
    return text;
  }

  private List<Message> data(String name, Entry dataset, String file) {
    List<Message> text = new ArrayList<>();
    text.add(Message.of("dossier.data", name, Entries.summary(dataset), fingerprint(file)));
    for (Message step : dataset.as(Content.StoredDataset.class).steps()) {
      text.add(
          Message.of(
              "dossier.sentence",
              commands.naming().message(step).format().replaceFirst("[.。]$", "")));
    }
    return text;
  }

  /** The hash of real data would confirm a guess of that data. */
  private Message fingerprint(String file) {
    return commands.naming().hidesUsers()
        ? Message.NONE
        : Message.of("dossier.data.hash", file.substring(0, FINGERPRINT));
  }

  private Message split(String text) {
    return switch (Split.parse(text)) {
      case Split.Folds folds -> Message.of("dossier.split.folds", folds.count());
      case Split.ByTime time -> Message.of("dossier.split.time", time.validFrom(), time.testFrom());
      case Split.ByColumn column ->
          Message.of("dossier.split.column", commands.naming().text(column.column()));
    };
  }

  private static Message software(Origin origin) {
    return Message.of(
        "dossier.software", Long.toString(origin.seed()), origin.version(), origin.platform());
  }

  private static String sentences(List<Message> sentences) {
    return sentences.stream()
        .map(Message::format)
        .reduce((a, b) -> Message.of("dossier.then", a, b).format())
        .orElse("");
  }

  private static String list(Stream<String> parts) {
    return parts.reduce((a, b) -> Message.of("dossier.list", a, b).format()).orElse("");
  }
}
