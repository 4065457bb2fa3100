package org.ripplescope.analysis.recommend.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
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
    RELATED
  }

  private record Tie(int user, Named name, double familiarity, double similarity) {}

  private record Node(String user, String label, double x, double y, double size, int group) {}

  private record Edge(int from, int to, double weight, Link link, String label) {}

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
    return new Table(
        "trust-ties",
        Message.of("recommend.ties", centre.label()),
        Message.of("recommend.ties.caption"),
        List.of(
            Cells.ids("tie", Column.Role.USER, ties, tie -> tie.name.id()),
            Cells.words("name", ties, tie -> tie.name.label()),
            Cells.numbers("familiarity", ties, Tie::familiarity),
            Cells.numbers("similarity", ties, Tie::similarity)));
  }

  Figure figure(List<Recommendation> recommended) {
    List<Tie> drawn = ties.subList(0, Math.min(DRAWN_TIES, ties.size()));
    List<Recommendation> posts = recommended.subList(0, Math.min(DRAWN_POSTS, recommended.size()));
    List<Node> nodes = new ArrayList<>(List.of(new Node(centre.id(), centre.label(), 0, 0, 3, 0)));
    List<Edge> edges = new ArrayList<>();
    for (Tie tie : drawn) {
      String label =
          Message.of("recommend.network.edge", tie.familiarity, tie.similarity)
              .format(Language.ENGLISH);
      edges.add(new Edge(0, nodes.size(), FAINT + tie.familiarity, Link.TIE, label));
      double y = height(nodes.size() - 1, drawn.size());
      nodes.add(new Node(tie.name.id(), tie.name.shortened(LABEL).label(), TIES_X, y, 1, 1));
    }
    Feed feed = audience.feed();
    int first = nodes.size();
    for (int p = 0; p < posts.size(); p++) {
      int post = posts.get(p).number();
      String label =
          Message.of("recommend.network.post", p + 1, posts.get(p).item().shortened(LABEL).label())
              .format(Language.ENGLISH);
      double y = height(p, posts.size());
      nodes.add(new Node("", label, POSTS_X + BULGE * (1 - y * y), y, 1, 2));
      for (int t = 0; t < drawn.size(); t++) {
        if (feed.facts().sent().has(drawn.get(t).user, post)) {
          edges.add(new Edge(1 + t, first + p, FAINT, Link.SENDS, ""));
        }
      }
      double[] cosines =
          posts.stream()
              .mapToDouble(q -> feed.terms().dot(post, feed.terms(), q.number()))
              .toArray();
      for (int q : Sorted.top(cosines, p, 1)) {
        if (cosines[q] >= RELATED) {
          edges.add(new Edge(first + q, first + p, FAINT, Link.RELATED, ""));
        }
      }
    }
    return new Figure(
        "trust-network",
        Message.of("recommend.network", centre.label()),
        Message.of("recommend.network.caption", drawn.size(), ties.size()),
        network(nodes, edges));
  }

  /** Spreads a column evenly between 1 and -1. */
  private static double height(int position, int count) {
    return 1 - (2.0 * position + 1) / count;
  }

  private static Network network(List<Node> nodes, List<Edge> edges) {
    int count = nodes.size();
    return new Network(
        new Network.Nodes(
            Texts.generate(count, i -> nodes.get(i).user),
            Texts.generate(count, i -> nodes.get(i).label),
            Doubles.generate(count, i -> nodes.get(i).x),
            Doubles.generate(count, i -> nodes.get(i).y),
            Doubles.generate(count, i -> nodes.get(i).size),
            Ints.generate(count, i -> nodes.get(i).group),
            Doubles.missing(count)),
        new Network.Edges(
            Ints.generate(edges.size(), i -> edges.get(i).from),
            Ints.generate(edges.size(), i -> edges.get(i).to),
            Doubles.generate(edges.size(), i -> edges.get(i).weight),
            Ints.generate(edges.size(), i -> edges.get(i).link.ordinal()),
            Texts.generate(edges.size(), i -> edges.get(i).label)),
        List.of(
            Message.of("recommend.network.user"),
            Message.of("recommend.network.ties"),
            Message.of("recommend.network.posts")),
        Stream.of(Link.values())
            .map(
                link ->
                    new Network.EdgeStyle(
                        Message.of("recommend.network.link." + Names.of(link)), link != Link.TIE))
            .toList(),
        Message.NONE);
  }
}
