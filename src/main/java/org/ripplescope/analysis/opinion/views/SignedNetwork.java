package org.ripplescope.analysis.opinion.views;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.opinion.Comments;
import org.ripplescope.analysis.opinion.PolarityCounts;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The leaders with those who comment on them most, each line in its prevailing polarity. */
final class SignedNetwork {
  private static final int LEADERS = 10;
  private static final int COMMENTERS = 12;

  private SignedNetwork() {}

  static Figure of(TopicResult result, LeaderTable ranking, Progress progress) {
    Comments comments = result.discussion().comments();
    Ints writers = result.data().interactions().user();
    Users users = result.data().users();
    int[] leaders = ranking.first(LEADERS);
    IntArrayList shown = new IntArrayList(leaders);
    NetworkBuilder network = new NetworkBuilder();
    IntSet leading = new IntOpenHashSet(leaders);
    int[] toLeaders =
        result
            .topic()
            .reception()
            .rows()
            .filter(row -> leading.contains(comments.addressee(row)))
            .toArray();
    for (int leader : leaders) {
      progress.checkCancelled();
      int[] own =
          Arrays.stream(toLeaders).filter(row -> comments.addressee(row) == leader).toArray();
      Int2DoubleOpenHashMap counts = new Int2DoubleOpenHashMap();
      Arrays.stream(own).forEach(row -> counts.addTo(writers.get(row), comments.count(row)));
      // Among those who comment as often, one who says something tells more.
      int[] all =
          IntStream.concat(Arrays.stream(own).filter(comments::labelled), Arrays.stream(own))
              .map(writers::get)
              .distinct()
              .toArray();
      for (int commenter : Sorted.top(all, counts::get, COMMENTERS)) {
        if (!shown.contains(commenter)) {
          shown.add(commenter);
        }

        PolarityCounts given =
            comments.pooled(Arrays.stream(own).filter(row -> writers.get(row) == commenter));
        int style = given.total(0) > 0 ? given.prevailing(0) : PolarityCounts.POLARITIES;
        network.edge(shown.indexOf(commenter), shown.indexOf(leader), counts.get(commenter), style);
      }
    }
    for (int user : shown.toIntArray()) {
      network.user(
          users, user, result.standings().scores().get(user), leading.contains(user) ? 0 : 1);
    }
    List<Network.EdgeStyle> legend = new ArrayList<>();
    for (Sentiment polarity : Sentiment.values()) {
      legend.add(new Network.EdgeStyle(polarity.label(), polarity == Sentiment.NEGATIVE));
    }
    if (network.edges().style().stream().anyMatch(style -> style == PolarityCounts.POLARITIES)) {
      legend.add(new Network.EdgeStyle(LeaderTable.UNLABELLED, false));
    }
    return Figure.of(
        "comment-network",
        "opinion.network",
        network
            .layOut(0, progress.quiet())
            .build(Message.each("opinion.network", "ranked", "commenter"), legend),
        leaders.length,
        COMMENTERS);
  }
}
