package org.ripplescope.workbench.document;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Method;
import org.ripplescope.evaluation.Split;
import org.ripplescope.experiment.Arm;
import org.ripplescope.experiment.Plan;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Setting;

/** How an entry was made, in paragraphs that could stand in a paper's methods section. */
record MethodsText(Commands commands, Bibliography literature) {
  private static final int FINGERPRINT = 12;

  List<String> of(Entry entry) {
    return switch (entry.content()) {
      case Content.StoredRun run -> List.of(sentences(run.model() == null ? study(run) : run(run)));
      case Content.StoredComparison comparison -> comparison(comparison);

      default -> List.of();
    };
  }

  /** A paragraph on each dataset behind these entries. */
  List<String> data(List<Entry> entries) {
    Set<String> told = new HashSet<>();
    return entries.stream()
        .flatMap(entry -> entry.datasets().stream())
        .filter(input -> told.add(input.file()))
        .map(
            input ->
                sentences(
                    Commands.unchanged(commands.manifest(), input)
                        .map(entry -> data(commands.name(input), entry, input.file()))
                        .orElse(
                            List.of(
                                Message.of(
                                    "dossier.data.earlier",
                                    commands.name(input),
                                    fingerprint(input.file()))))))
        .toList();
  }

  /** A sentence on each version and platform that computed any of these entries. */
  List<String> software(List<Entry> entries) {
    return entries.stream()
        .filter(entry -> entry.content() instanceof Content.Result)
        .map(entry -> entry.as(Content.Result.class).origin())
        .map(origin -> Message.of("dossier.software", origin.version(), origin.platform()).format())
        .distinct()
        .toList();
  }

  private List<Message> study(Content.StoredRun run) {
    Origin origin = run.origin();
    Study study = Studies.named(origin.analysis());
    List<Message> text = new ArrayList<>();
    text.add(Message.of("dossier.study", study.question(), study.summary()));
    text.addAll(options(origin, study.allOptions(), run.options().values()));
    text.addAll(inputs(origin));
    text.add(seed(origin));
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
    text.add(seed(origin));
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
    Map<String, String> shared = new LinkedHashMap<>(fixed(plan, candidates.getFirst()));
    shared.keySet().retainAll(analysis.options().stream().map(Option::name).toList());
    candidates.forEach(each -> shared.entrySet().retainAll(fixed(plan, each).entrySet()));
    text.addAll(options(origin, analysis.options(), shared));
    text.add(Message.of("dossier.trials", plan.folds(), plan.repeats()));
    for (Sweep sweep : plan.sweeps()) {
      text.add(
          Message.of(
              "dossier.sweep",
              analysis.allOptions().stream()
                  .filter(option -> option.name().equals(sweep.option()))
                  .findFirst()
                  .orElseThrow()
                  .label(),
              list(
                  sweep.values().stream()
                      .map(value -> commands.value(origin, sweep.option(), value)))));
    }
    if (plan.folds() > 1) {
      text.add(Message.of("dossier.significance", literature.cite(List.of("nadeau2003"))));
    }
    text.add(seed(origin));
    List<String> paragraphs = new ArrayList<>(List.of(sentences(text)));
    candidates.forEach(
        candidate -> paragraphs.add(sentences(candidate(comparison, candidate, shared.keySet()))));
    return paragraphs;
  }

  /** The options of a candidate that no sweep varies. */
  private static Map<String, String> fixed(Plan plan, Candidate candidate) {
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
    return fixed;
  }

  private List<Message> candidate(
      Content.StoredComparison comparison, Candidate candidate, Set<String> told) {
    Origin origin = comparison.origin();
    Map<String, String> fixed = fixed(comparison.plan(), candidate);
    fixed.keySet().removeAll(told);
    Analysis<?> analysis = Studies.analysis(origin.analysis());
    List<Message> text = new ArrayList<>();
    text.add(Message.of("dossier.sentence", analysis.titleOf(analysis.method(candidate.method()))));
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
    text.addAll(options(origin, analysis.optionsOf(method), options));
    return text;
  }

  /** A sentence on each option that was changed, and one on the others. */
  private List<Message> options(
      Origin origin, List<Option<?>> declared, Map<String, String> values) {
    List<Message> text = new ArrayList<>();
    List<String> usual = new ArrayList<>();
    for (Setting setting :
        Setting.of(declared, values, (option, value) -> commands.value(origin, option, value))) {
      Option<?> option = setting.option();
      Message value =
          option.domain() instanceof Domain.Flag || isNumber(setting)
              ? setting.value()
              : Message.of("dossier.quoted", setting.value());
      Message clause = Message.of("dossier.option", option.label(), value);
      if (!setting.changed()) {
        usual.add(clause.format());
      } else if (isNumber(setting)) {
        text.add(Message.of("dossier.option.explained", clause, firstSentence(option.help())));
      } else {
        text.add(Message.of("dossier.sentence", clause));
      }
    }
    if (!usual.isEmpty()) {
      text.add(
          Message.of(
              text.isEmpty() ? "dossier.options.all-usual" : "dossier.options.usual",
              list(usual.stream())));
    }
    return text;
  }

  /** As a clause. What follows it in an option's help is advice for the form. */
  private static String firstSentence(Message help) {
    String first = help.format().split("\\.(\\s|$)|。", 2)[0];
    return first.matches("(?s)[A-Z][a-z ].*")
        ? Character.toLowerCase(first.charAt(0)) + first.substring(1)
        : first;
  }

  /** A word says what it means, while a number needs its option's help. */
  private static boolean isNumber(Setting setting) {
    return !(setting.option().domain() instanceof Domain.Text)
        && setting.text().matches("-?[\\d.]+");
  }

  private List<Message> inputs(Origin origin) {
    List<Message> text = new ArrayList<>();
    text.add(
        Message.of(
            "dossier.data.used",
            list(
                origin.datasets().stream()
                    .map(input -> Message.of("dossier.quoted", commands.name(input)).format()))));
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

  private static Message seed(Origin origin) {
    return Message.of("dossier.seed", Long.toString(origin.seed()));
  }

  private static String sentences(List<Message> sentences) {
    return sentences.stream()
        .map(Message::format)
        .reduce((a, b) -> Message.of("dossier.then", a, b).format())
        .orElse("");
  }

  private static String list(Stream<String> parts) {
    List<String> all = parts.toList();
    String text = all.isEmpty() ? "" : all.getFirst();
    for (int p = 1; p < all.size(); p++) {
      text =
          Message.of(p < all.size() - 1 ? "dossier.list" : "dossier.list.last", text, all.get(p))
              .format();
    }
    return text;
  }
}
