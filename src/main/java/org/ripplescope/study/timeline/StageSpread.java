package org.ripplescope.study.timeline;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Who and what is reposted most in each stage. A repost counts in the stage in which it is made.
 */
final class StageSpread implements StagePart {
  private static final int LISTED = 10;

  private static final int OPENING_LETTERS = 120;

  /** How crawls of search results, which have few reposts, name each post's count of them. */
  private static final Pattern REPOST_COUNT =
      Pattern.compile("(?i)(reposts?|retweets?|shared?s?)[_ ]?(count|num)?|(转发|分享)[数量]?");

  /** What a user, a post or a user's part in a cascade receives in one stage. */
  private static final class Received {
    final int stage;
    int user;
    int post;
    private double largest;
    double reposts;
    double comments;

    Received(int stage, int user, int post) {
      this.stage = stage;
      this.user = user;
      this.post = post;
    }

    void add(Received part) {
      if (part.reposts + part.comments > largest) {
        largest = part.reposts + part.comments;
        user = part.user;
        post = part.post;
      }
      reposts += part.reposts;
      comments += part.comments;
    }
  }

  private final Timeline timeline;
  private final Dataset data;
  private final List<List<Received>> spreaders = new ArrayList<>();
  private final List<List<Received>> posts = new ArrayList<>();
  private final List<Message> notes = new ArrayList<>();

  StageSpread(Timeline timeline, Progress progress) {
    this.timeline = timeline;
    data = timeline.activity.data;
    List<Long2ObjectOpenHashMap<Received>> parts =
        Stream.generate(Long2ObjectOpenHashMap<Received>::new)
            .limit(timeline.stages.size())
            .toList();
    Optional<Map.Entry<String, Texts>> counts = repostCounts();
    counts.ifPresent(column -> addCounts(parts, column));
    addInteractions(parts, counts.isEmpty());
    for (Long2ObjectOpenHashMap<Received> stage : parts) {
      progress.checkCancelled();
      spreaders.add(top(stage.values(), part -> part.user));
      posts.add(top(stage.values(), part -> part.post));
    }
  }

  private void addInteractions(List<Long2ObjectOpenHashMap<Received>> parts, boolean reposts) {
    Activity activity = timeline.activity;
    Interactions acts = data.interactions();
    long unknown = 0;
    for (int act = 0; act < acts.size(); act++) {
      int stage = timeline.stageOf[activity.posts + act];
      Kind kind = Kind.of(acts.kind().get(act));
      if (stage >= 0 && (kind == Kind.COMMENT || (kind == Kind.REPOST && reposts))) {
        // Reposting oneself spreads the post, but makes nobody a spreader.
        int user = data.receiver(act) == acts.user().get(act) ? Ints.MISSING : data.receiver(act);
        Received part = part(parts, stage, user, acts.post().get(act));
        if (kind == Kind.REPOST) {
          part.reposts += acts.acts(act);
          unknown += user >= 0 && !acts.parentUser().has(act) ? 1 : 0;
        } else {
          part.comments += acts.acts(act);
        }
      }
    }
    if (unknown > 0) {
      notes.add(Message.of("timeline.note.parents", unknown));
    }
  }

  /**
   * The posts' own counts, where the crawl has fewer reposts than posts and so met them by chance.
   */
  private Optional<Map.Entry<String, Texts>> repostCounts() {
    return data.posts().extras().columns().entrySet().stream()
        .filter(
            column ->
                REPOST_COUNT.matcher(column.getKey()).matches()
                    && ColumnType.of(column.getValue()) == ColumnType.NUMBER)
        .findFirst()
        .filter(
            _ ->
                Arrays.stream(timeline.volume[Activity.Type.REPOSTS.ordinal()]).sum()
                    < data.posts().recorded());
  }

  private void addCounts(
      List<Long2ObjectOpenHashMap<Received>> parts, Map.Entry<String, Texts> column) {
    Doubles counts = ColumnType.NUMBER.values(column.getValue());
    for (int post = 0; post < counts.size(); post++) {
      if (timeline.stageOf[post] >= 0 && counts.get(post) > 0) {
        part(parts, timeline.stageOf[post], data.posts().user().get(post), post).reposts +=
            counts.get(post);
      }
    }
    notes.add(Message.of("timeline.note.counts", column.getKey()));
  }

  private static Received part(
      List<Long2ObjectOpenHashMap<Received>> parts, int stage, int user, int post) {
    return parts
        .get(stage)
        .computeIfAbsent(key(user, post), (long _) -> new Received(stage, user, post));
  }

  private static long key(int user, int post) {
    return (long) user << 32 | Integer.toUnsignedLong(post);
  }

  /** The largest sums of the parts by user or by post. Each sum is named by its largest part. */
  private static List<Received> top(Collection<Received> parts, ToIntFunction<Received> by) {
    double[] scores = new double[parts.stream().mapToInt(by).max().orElse(Ints.MISSING) + 1];
    // Comments only break ties, since together they weigh less than one repost.
    double comments = 1 + parts.stream().mapToDouble(part -> part.comments).sum();
    for (Received part : parts) {
      if (by.applyAsInt(part) >= 0) {
        scores[by.applyAsInt(part)] += part.reposts + part.comments / comments;
      }
    }
    int[] best = Arrays.stream(Sorted.top(scores, LISTED)).filter(row -> scores[row] > 0).toArray();
    IntOpenHashSet listed = new IntOpenHashSet(best);
    Map<Integer, Received> sums = new HashMap<>();
    parts.stream()
        .filter(part -> listed.contains(by.applyAsInt(part)))
        .forEach(
            part ->
                sums.computeIfAbsent(
                        by.applyAsInt(part), _ -> new Received(part.stage, part.user, part.post))
                    .add(part));
    return Arrays.stream(best).mapToObj(sums::get).toList();
  }

  /** Adds each stage's first spreader and first post to a table of the stages. */
  @Override
  public void summarise(TableBuilder<Integer> stages) {
    if (spreaders.stream().anyMatch(stage -> !stage.isEmpty())) {
      stages
          .user("user", data.users(), stage -> first(spreaders.get(stage), each -> each.user))
          .titled(Message.of("timeline.title.spreader"))
          .names(data.users());
    }
    stages
        .text("text", Role.TEXT, stage -> opening(first(posts.get(stage), each -> each.post)))
        .titled(Message.of("timeline.title.post"))
        .unlessEmpty();
  }

  private static int first(List<Received> ranked, ToIntFunction<Received> row) {
    return ranked.isEmpty() ? Ints.MISSING : row.applyAsInt(ranked.getFirst());
  }

  @Override
  public Report report() {
    List<Item> items = new ArrayList<>();
    List<Received> users = spreaders.stream().flatMap(List::stream).toList();
    if (!users.isEmpty()) {
      Map<Long, String> said = said(users);
      TableBuilder<Received> table =
          timeline
              .byStage(users, each -> each.stage)
              .user("user", data.users(), each -> each.user)
              .names(data.users());
      items.add(
          counts(table, users)
              .phrase(
                  "role",
                  Role.KEYWORD,
                  each -> Message.of(wrote(each) ? "timeline.role.author" : "timeline.role.relay"))
              .text(
                  "text",
                  Role.TEXT,
                  each ->
                      wrote(each)
                          ? opening(each.post)
                          : said.getOrDefault(key(each.user, each.post), ""))
              .help("timeline.column.said")
              .unlessEmpty()
              .coded("post", Role.POST, data.posts().id(), each -> each.post)
              .unlessEmpty()
              .build("stage-spreaders", "timeline.spreaders"));
    }
    List<Received> top = posts.stream().flatMap(List::stream).toList();
    if (!top.isEmpty()) {
      TableBuilder<Received> table =
          timeline
              .byStage(top, each -> each.stage)
              .text("text", Role.TEXT, each -> opening(each.post))
              .unlessEmpty();
      items.add(
          counts(table, top)
              .time("time", data.clock(), each -> data.posts().time().get(each.post))
              .help("timeline.column.written")
              .user("author", data.users(), each -> data.posts().user().get(each.post))
              .names(data.users())
              .coded("post", Role.POST, data.posts().id(), each -> each.post)
              .build("stage-posts", "timeline.posts"));
    }
    return new Report(List.of(), notes, items);
  }

  private static TableBuilder<Received> counts(TableBuilder<Received> table, List<Received> rows) {
    return table
        .count("reposts", each -> each.reposts)
        .help("timeline.column.reposted")
        .onlyIf(rows.stream().anyMatch(each -> each.reposts > 0))
        .count("comments", each -> each.comments)
        .help("timeline.column.commented")
        .onlyIf(rows.stream().anyMatch(each -> each.comments > 0));
  }

  private boolean wrote(Received spreader) {
    return spreader.post >= 0 && data.posts().user().get(spreader.post) == spreader.user;
  }

  /** What each spreader first added to the post on which they were reposted most. */
  private Map<Long, String> said(List<Received> listed) {
    BitSet users = new BitSet();
    listed.forEach(each -> users.set(each.user));
    Interactions acts = data.interactions();
    Map<Long, String> said = new HashMap<>();
    IntStream.range(0, acts.size())
        .filter(
            act -> acts.user().has(act) && users.get(acts.user().get(act)) && acts.text().has(act))
        .boxed()
        .sorted(Comparator.comparingDouble(acts.time()::get))
        .forEach(
            act ->
                said.computeIfAbsent(
                    key(acts.user().get(act), acts.post().get(act)),
                    _ -> Posts.opening(acts.text().get(act), OPENING_LETTERS)));
    return said;
  }

  private String opening(int post) {
    return post < 0 ? "" : Posts.opening(data.posts().text().get(post), OPENING_LETTERS);
  }
}
