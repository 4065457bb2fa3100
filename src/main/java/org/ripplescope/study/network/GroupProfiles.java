package org.ripplescope.study.network;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Buckets;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.text.DatasetWords;
import org.ripplescope.text.DistinctiveWords;

/** What is said of each group of users, be it a community or a value of one of their columns. */
final class GroupProfiles {
  static final String HELP = "network.group";
  private static final int LEADERS = 3;
  private static final int WORDS = 8;

  /** Only so many of the largest groups get words. */
  private static final int WORDED = 200;

  private final Ties ties;
  private final int[] group;
  private final int groups;
  private final Buckets ranked;
  private final Flows flows;

  /**
   * Groups that are numbered from the largest down.
   *
   * @param order the nodes from the highest PageRank down
   */
  GroupProfiles(Ties ties, Graph counted, int[] group, int groups, int[] order) {
    this.ties = ties;
    this.group = group;
    this.groups = groups;
    ranked = new Buckets(groups, order.length, i -> group[order[i]], i -> order[i]);
    flows = Flows.of(counted, group, groups);
  }

  int count() {
    return groups;
  }

  Flows flows() {
    return flows;
  }

  int size(int which) {
    return ranked.size(which);
  }

  /** The member with the highest PageRank. */
  int leader(int which) {
    return ranked.get(ranked.from(which));
  }

  /** Adds the columns that all groups have to a table with a row for each. */
  TableBuilder<Integer> describe(
      TableBuilder<Integer> table, Optional<DatasetWords> words, Progress progress) {
    double all = Arrays.stream(flows.arriving()).sum();
    table
        .count("size", this::size)
        .share("share", which -> (double) size(which) / ties.size())
        .share("inside", which -> flows.inside()[which] / flows.leaving(which))
        .share("inside_by_chance", which -> flows.arriving()[which] / all);
    for (int place = 0; place < LEADERS; place++) {
      int skipped = place;
      table.text(
          "leader_" + (place + 1),
          Role.NAME,
          which ->
              size(which) > skipped ? ties.label(ranked.get(ranked.from(which) + skipped)) : "");
    }
    words.ifPresent(
        texts -> {
          List<DistinctiveWords> found =
              DistinctiveWords.of(
                  texts,
                  text -> Math.min(groupOfText(text), WORDED),
                  Math.min(groups, WORDED + 1),
                  WORDS,
                  progress);
          table.text(
              "words",
              Role.WORD,
              which ->
                  which < WORDED ? DistinctiveWords.line(found.get(which).words(), WORDS) : "");
        });
    return withSentiment(table);
  }

  private TableBuilder<Integer> withSentiment(TableBuilder<Integer> table) {
    Posts posts = ties.data().posts();
    Interactions acts = ties.data().interactions();
    if (!posts.sentiment().anyPresent() && !acts.sentiment().anyPresent()) {
      return table;
    }
    double[][] counts = new double[Sentiment.values().length][groups];
    double[] labelled = new double[groups];
    for (int text = 0; text < posts.size() + acts.size(); text++) {
      int label =
          text < posts.size()
              ? posts.sentiment().get(text)
              : acts.sentiment().get(text - posts.size());
      if (label != Ints.MISSING && groupOfText(text) >= 0) {
        counts[label][groupOfText(text)]++;
        labelled[groupOfText(text)]++;
      }
    }
    for (Sentiment sentiment : Sentiment.values()) {
      table.share(
          Names.of(sentiment), which -> counts[sentiment.ordinal()][which] / labelled[which]);
    }
    return table.count("labelled_texts", which -> labelled[which]);
  }

  /** Texts are numbered as in {@link DatasetWords}; -1 where the writer is not in the network. */
  private int groupOfText(int text) {
    Posts posts = ties.data().posts();
    int user =
        text < posts.size()
            ? posts.user().get(text)
            : ties.data().interactions().user().get(text - posts.size());
    return user == Ints.MISSING || ties.nodes()[user] < 0 ? -1 : group[ties.nodes()[user]];
  }
}
