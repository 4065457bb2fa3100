package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reactions;
import org.ripplescope.math.Sorted;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.study.Study;
import org.ripplescope.study.UserResults;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.text.OwnWords;

/** What a project knows of one user. */
public record UserCard(
    String id, String name, List<Section> sections, List<Excerpt> posts, List<Excerpt> said) {
  private static final int MOST_TEXTS = 8;
  private static final int CLOSEST = 3;

  /** Labelled values under a heading. */
  public record Section(Message title, SequencedMap<Message, String> values) {}

  /**
   * The user's activity and ties, and what each analysis says of them in its latest run on the same
   * dataset.
   *
   * @param shown the dataset or result in which the user was chosen; a run stands for its analysis
   */
  public static UserCard of(Project project, Entry shown, String id) {
    Manifest manifest = project.manifest();
    Stream<Entry> datasets =
        shown.datasets().stream().flatMap(input -> manifest.withId(input.id()).stream());
    for (Entry entry : datasets.toList()) {
      Dataset data = Datasets.load(project, entry);
      int user = data.users().id().indexOf(id);
      if (user != Ints.MISSING) {
        List<Section> sections = new ArrayList<>(List.of(activity(data, user), ties(data, user)));
        for (Study study : Studies.all()) {
          runOf(study, manifest, entry, shown)
              .ifPresent(run -> sections.add(results(project, study, run, entry, id)));
        }
        sections.add(columns(data, user));
        sections.removeIf(section -> section.values.isEmpty());
        return new UserCard(
            id, data.users().label(user), sections, posts(data, user), said(data, user));
      }
    }
    return new UserCard(id, id, List.of(), List.of(), List.of());
  }

  /** The study's run on a dataset: {@code shown}, or else the latest. */
  private static Optional<Entry> runOf(Study study, Manifest manifest, Entry dataset, Entry shown) {
    return Stream.concat(Stream.of(shown), manifest.entries().reversed().stream())
        .filter(
            entry ->
                entry.content() instanceof Content.StoredRun run
                    && run.origin().analysis().equals(study.id())
                    && side(entry, dataset) >= 0)
        .findFirst();
  }

  private static int side(Entry run, Entry dataset) {
    return run.datasets().stream().map(Origin.Input::id).toList().indexOf(dataset.id());
  }

  private static Section results(
      Project project, Study study, Entry run, Entry dataset, String id) {
    SequencedMap<Message, String> values =
        study.card(
            new UserResults(
                id,
                Entries.report(project, run),
                run.as(Content.StoredRun.class).options(),
                Datasets.load(project, dataset),
                side(run, dataset)));
    values.values().removeIf(String::isEmpty);
    return new Section(
        Message.of("card.run", Message.of(study.id() + ".card"), run.name()), values);
  }

  /** Those that spread most. */
  private static List<Excerpt> posts(Dataset data, int user) {
    Reactions reactions = Reactions.of(data);
    IntStream own =
        IntStream.range(0, data.posts().size())
            .filter(post -> data.posts().user().get(post) == user);
    return IntStream.of(reactions.largest(own, MOST_TEXTS))
        .mapToObj(post -> Excerpt.ofPost(data, reactions, post))
        .toList();
  }

  /** The latest reposts and comments in which the user added words. */
  private static List<Excerpt> said(Dataset data, int user) {
    Interactions acts = data.interactions();
    IntStream own =
        IntStream.range(0, acts.size())
            .filter(row -> acts.user().get(row) == user && acts.text().has(row));
    return IntStream.of(
            Sorted.descending(
                own, row -> acts.time().has(row) ? acts.time().get(row) : -Double.MAX_VALUE))
        .filter(row -> !OwnWords.of(acts.text().get(row)).isEmpty())
        .limit(MOST_TEXTS)
        .mapToObj(
            row -> {
              int post = acts.post().get(row);
              Message on =
                  post == Ints.MISSING
                      ? Message.NONE
                      : Message.of("card.on", data.posts().label(post));
              return new Excerpt(
                  post == Ints.MISSING ? "" : data.posts().id().get(post),
                  "",
                  "",
                  OwnWords.unquoted(acts.text().get(row)),
                  on,
                  0);
            })
        .toList();
  }

  private static Section activity(Dataset data, int user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    count(values, "workbench.card.posts", data.posts().user(), user);
    count(values, "workbench.card.made", data.interactions().user(), user);
    count(
        values,
        "workbench.card.received",
        Ints.generate(data.interactions().size(), data::receiver),
        user);
    return new Section(Message.of("card.activity"), values);
  }

  private static Section ties(Dataset data, int user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    count(values, "workbench.card.followers", data.follows().followee(), user);
    count(values, "workbench.card.follows", data.follows().follower(), user);
    IntUnaryOperator actor = data.interactions().user()::get;
    values.put(Message.of("card.answers"), closest(data, user, actor, data::receiver));
    values.put(Message.of("card.answered-by"), closest(data, user, data::receiver, actor));
    values.values().removeIf(String::isEmpty);
    return new Section(Message.of("card.ties"), values);
  }

  private static Section columns(Dataset data, int user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    data.users()
        .extras()
        .columns()
        .forEach((header, column) -> values.put(Message.text(header), column.get(user)));
    values.values().removeIf(String::isEmpty);
    return new Section(Message.of("workbench.card.dataset"), values);
  }

  private static void count(Map<Message, String> values, String key, Ints column, int user) {
    if (column.anyPresent()) {
      values.put(
          Message.of(key),
          Column.Numbers.readable((double) column.stream().filter(u -> u == user).count()));
    }
  }

  /** Who is most often at the other end of the interactions that have the user at one end. */
  private static String closest(
      Dataset data, int user, IntUnaryOperator end, IntUnaryOperator otherEnd) {
    double[] counts = new double[data.users().size()];
    IntStream.range(0, data.interactions().size())
        .filter(row -> end.applyAsInt(row) == user)
        .map(otherEnd)
        .filter(other -> other != Ints.MISSING && other != user)
        .forEach(other -> counts[other]++);
    return Arrays.stream(Sorted.top(counts, counts.length, CLOSEST))
        .filter(other -> counts[other] > 0)
        .mapToObj(data.users()::label)
        .collect(Collectors.joining("\n"));
  }
}
