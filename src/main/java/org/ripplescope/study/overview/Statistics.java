package org.ripplescope.study.overview;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Sentiment;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.task.Names;

/** The table with which a paper describes its data. It has the rows that apply to the dataset. */
public final class Statistics {
  public static final String NAME = "statistics";

  private final Dataset data;
  private final Map<String, Double> rows = new LinkedHashMap<>();

  private Statistics(Dataset data) {
    this.data = data;
  }

  public static Table of(Dataset data) {
    Statistics statistics = new Statistics(data);
    statistics.sizes();
    statistics.responses();
    statistics.activity();
    return Table.over("report.statistics", List.copyOf(statistics.rows.entrySet()))
        .text("statistic", Role.KEYWORD, Map.Entry::getKey)
        .help("report.statistics.name")
        .measure("value", Map.Entry::getValue)
        .build(NAME, "report.statistics");
  }

  private void sizes() {
    double users = data.users().size();
    add("users", users);
    add("posts", data.posts().size());
    add("posts_per_user", data.posts().size() / users);
    add("follows", data.follows().size());
    add("follows_per_user", data.follows().size() / users);
  }

  private void responses() {
    Interactions acts = data.interactions();
    double[] totals = new double[Kind.values().length];
    boolean[] answered = new boolean[data.posts().size()];
    for (int row = 0; row < acts.size(); row++) {
      Kind kind = Kind.of(acts.kind().get(row));
      totals[kind.ordinal()] += acts.acts(row);
      if (acts.post().has(row) && kind != Kind.LIKE) {
        answered[acts.post().get(row)] = true;
      }
    }
    for (Kind kind : Kind.values()) {
      add(Names.of(kind) + "s", totals[kind.ordinal()]);
    }
    int[] cascades = IntStream.range(0, answered.length).filter(post -> answered[post]).toArray();
    add("answered_posts", cascades.length);
    Ints sentiments = Cascades.sentiments(data);
    for (Sentiment sentiment : Sentiment.values()) {
      add(
          "answered_posts_" + Names.of(sentiment),
          (double)
              Arrays.stream(cascades)
                  .filter(post -> sentiments.get(post) == sentiment.ordinal())
                  .count());
    }
    if (cascades.length > 0) {
      rows.put("share_of_posts_unanswered", 1 - cascades.length / (double) answered.length);
    }
  }

  /** Over the users who have made or received an interaction. */
  private void activity() {
    Interactions acts = data.interactions();
    double[] counts = new double[data.users().size()];
    for (int row = 0; row < acts.size(); row++) {
      counts[acts.user().get(row)] += acts.acts(row);
      if (data.receiver(row) != Ints.MISSING) {
        counts[data.receiver(row)] += acts.acts(row);
      }
    }
    double[] active = Arrays.stream(counts).filter(count -> count > 0).toArray();
    if (active.length > 0) {
      add("activity_median", StatUtils.percentile(active, 50));
      add("activity_mode", StatUtils.mode(active)[0]);
    }
  }

  private void add(String name, double value) {
    if (value > 0) {
      rows.put(name, value);
    }
  }
}
