package org.ripplescope.analysis.recommend.views;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.report.Table;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * The paper's Figure 1 for one user, from left to right: the user, their ties, and the best posts.
 * A post is linked to the ties who send it, and to the most similar post above it.
 */
final class TrustNetwork {
  private static final int DRAWN_TIES = 10;
  private static final int DRAWN_POSTS = 6;
  private static final int LABEL = 22;
  private static final double TIES_X = 1.5;
  private static final double POSTS_X = 2.9;

  /** The posts stand on an arc, so that links between them miss the others. */
  private static final double BULGE = 0.5;

  /** The cosine of their words from which two posts are linked. */
  private static final double RELATED = 0.3;

  private static final double FAINT = 0.01;

  private enum Link {
    TIE,
    SENDS,
    RELATED;

    Network.EdgeStyle style() {
      return new Network.EdgeStyle(
          Message.of("recommend.network.link." + Names.of(this)), this != TIE);
    }
  }

  private record Tie(int user, Named name, double familiarity, double similarity) {}

  private final ServedUsers audience;
  private final Named centre;
  private final List<Tie> ties;

  TrustNetwork(ServedUsers audience, int user) {
    this.audience = audience;
    centre = audience.user(user);
    Feed feed = audience.feed();
    int[] others = feed.facts().ties().row(user).indices();
    double[] similarities = audience.model().similarities(user, others);
    ties =
        IntStream.range(0, others.length)
            .mapToObj(
                i ->
                    new Tie(
                        others[i],
                        audience.user(others[i]),
                        feed.familiarity(user, others[i]),
                        similarities[i]))
            .sorted(
                Comparator.comparingDouble(Tie::familiarity)
                    .thenComparingDouble(Tie::similarity)
                    .reversed())
            .toList();
  }

  Table table() {
    return Table.over("recommend.column", ties)
        .text("tie", Role.USER, tie -> tie.name.id())
        .names("name", tie -> tie.name.label())
        .measure("familiarity", Tie::familiarity)
        .measure("similarity", Tie::similarity)
        .build("trust-ties", "recommend.ties")
        .about(centre.label());
  }

  Figure figure(List<Recommendation> recommended) {
    List<Tie> drawn = ties.subList(0, Math.min(DRAWN_TIES, ties.size()));
    List<Recommendation> posts = recommended.subList(0, Math.min(DRAWN_POSTS, recommended.size()));
    NetworkBuilder network = new NetworkBuilder().node(centre.id(), centre.label(), 3, 0).at(0, 0);
    for (Tie tie : drawn) {
      String label =
          Message.of("recommend.network.edge", tie.familiarity, tie.similarity)
              .format(Language.ENGLISH);
      network.edge(0, network.nodes(), FAINT + tie.familiarity, Link.TIE.ordinal(), label);
      double y = height(network.nodes() - 1, drawn.size());
      network.node(tie.name.id(), tie.name.shortened(LABEL).label(), 1, 1).at(TIES_X, y);
    }
    Feed feed = audience.feed();
    int first = network.nodes();
    for (int p = 0; p < posts.size(); p++) {
      int post = posts.get(p).number();
      String label =
          Message.of("recommend.network.post", p + 1, posts.get(p).item().shortened(LABEL).label())
              .format(Language.ENGLISH);
      double y = height(p, posts.size());
      network.node("", label, 1, 2).at(POSTS_X + BULGE * (1 - y * y), y);
      for (int t = 0; t < drawn.size(); t++) {
        if (feed.facts().sent().has(drawn.get(t).user, post)) {
          network.edge(1 + t, first + p, FAINT, Link.SENDS.ordinal());
        }
      }
      double[] cosines =
          posts.stream()
              .mapToDouble(q -> feed.terms().dot(post, feed.terms(), q.number()))
              .toArray();
      for (int q : Sorted.top(cosines, p, 1)) {
        if (cosines[q] >= RELATED) {
          network.edge(first + q, first + p, FAINT, Link.RELATED.ordinal());
        }
      }
    }
    return Figure.of(
            "trust-network",
            "recommend.network",
            network.build(
                Message.each("recommend.network", "user", "ties", "posts"),
                Stream.of(Link.values()).map(Link::style).toList()),
            drawn.size(),
            ties.size())
        .about(centre.label());
  }

  /** Spreads a column evenly between 1 and -1. */
  private static double height(int position, int count) {
    return 1 - (2.0 * position + 1) / count;
  }
}
