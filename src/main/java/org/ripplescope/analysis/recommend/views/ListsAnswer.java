package org.ripplescope.analysis.recommend.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.scoring.RecommendProtocol;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** What the lists are like, and what the data cannot tell. */
final class ListsAnswer {
  /** From this share on, something holds for nearly everybody. */
  private static final double NEARLY_ALL = 0.8;

  private ListsAnswer() {}

  /**
   * @param lists the table of {@code top} posts for each user
   */
  static Answer of(Feed feed, Table lists, int top) {
    List<Message> doubts = new ArrayList<>();
    int[] lengths =
        IntStream.range(0, feed.users()).map(feed.history()::length).filter(n -> n > 0).toArray();
    double once = (double) IntStream.of(lengths).filter(n -> n == 1).count() / lengths.length;
    if (feed.history().entries() < RecommendProtocol.FEWEST_TO_CHECK) {
      doubts.add(Message.of("recommend.doubt.few-adoptions", feed.history().entries()));
    }
    if (once >= NEARLY_ALL) {
      doubts.add(Message.of("recommend.doubt.once", once));
    }
    return new Answer(doubts, finding(feed, lists, top), List.of());
  }

  private static Message finding(Feed feed, Table lists, int top) {
    if (feed.posts().size() <= top) {
      return Message.of("recommend.finding.everything", feed.posts().size());
    }
    long users = lists.numbers("rank").stream().filter(rank -> rank == 1).count();
    Column posts = lists.column("post");
    Map<String, Long> places =
        IntStream.range(0, lists.rows())
            .mapToObj(posts::text)
            .collect(Collectors.groupingBy(post -> post, Collectors.counting()));
    // Twice a list's length, since each user skips what they have already.
    long usual =
        places.values().stream()
            .sorted((a, b) -> Long.compare(b, a))
            .limit(2L * top)
            .mapToLong(n -> n)
            .sum();
    double share = (double) usual / Math.max(1, lists.rows());
    return share >= NEARLY_ALL && users > 2
        ? Message.of("recommend.finding.alike", users, Math.min(2 * top, places.size()), share)
        : Message.of("recommend.finding.own", users, places.size());
  }
}
