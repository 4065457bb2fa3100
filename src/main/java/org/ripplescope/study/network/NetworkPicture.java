package org.ripplescope.study.network;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.Leiden;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Terms;

/**
 * The picture of a network, coloured by community. A large one shows its hubs with their
 * neighbours, and says how many it leaves out.
 *
 * @param measures a row for each node of the ties, in their order
 */
public record NetworkPicture(Ties ties, Table measures) {
  public static final String NAME = "network";
  public static final String FOLDED_NAME = "community-network";

  /** A network up to this size is drawn whole. */
  private static final int WHOLE = 5000;

  /** Of a larger one, so many users. */
  private static final int PART = 2000;

  /** Up to so many nodes, there is room to keep them from overlapping. */
  private static final int SPACIOUS = 600;

  /** More lines than this only darken the page. */
  private static final int MOST_LINES = 100_000;

  /** How hard a tie between communities pulls, beside one within. */
  private static final double WEAK_PULL = 0.12;

  private static final int FOLDED = 20;

  /** A folded community is drawn with its lines to so many others. */
  private static final int FOLDED_LINES = 3;

  /** A tie between two nodes of the picture. */
  private record Line(int from, int to, int edge) {}

  /**
   * The picture that a dataset has without a run; empty if it has no ties. A small network has all
   * its measures. To be quick, a large one has only degrees, and communities among those drawn.
   */
  public static Optional<Figure> of(Dataset data, long seed, Progress progress) {
    return TieKind.usual(data).map(kind -> quick(Ties.of(data, kind, false), seed, progress));
  }

  private static Figure quick(Ties ties, long seed, Progress progress) {
    if (ties.size() <= WHOLE && ties.count() <= MOST_LINES) {
      Table measures = Measures.of(ties, Options.DEFAULTS, seed, progress).table();
      return new NetworkPicture(ties, measures).figure(Options.DEFAULTS, seed, progress);
    }
    int[] drawn = DrawnUsers.aroundHubs(ties.undirected(), Doubles.of(), PART);
    int[] found = Leiden.quickly(ties.undirected().among(drawn), 1, seed, progress).of();
    double[] community = Doubles.missing(ties.size()).toArray();
    IntStream.range(0, drawn.length).forEach(i -> community[drawn[i]] = found[i] + 1);
    Table measures =
        Measures.degrees(ties, ties.graph().transpose())
            .count("degree", ties.undirected()::degree)
            .numbers("community", Column.Role.ID, Doubles.of(community))
            .build();
    Message caption = Message.of("network.picture.quick", ties.meaning(), drawn.length);
    return new NetworkPicture(ties, measures).draw(drawn, MOST_LINES, caption, seed, progress);
  }

  /** From a run's table of nodes, whose rows are in another order. */
  public static NetworkPicture stored(Ties ties, Table nodes) {
    Column users = nodes.column("user");
    IdIndex rows = new IdIndex(Texts.generate(users.size(), users::text));
    return new NetworkPicture(
        ties, nodes.select(rows.findAll(ties.data().users().id().select(ties.users()))));
  }

  Figure figure(Options options, long seed, Progress progress) {
    int[] centres = ties.find(options.get(NetworkOptions.AROUND));
    Optional<Integer> asked = options.get(NetworkOptions.DRAWN);
    int[] near = DrawnUsers.near(ties.undirected(), centres, options.get(NetworkOptions.STEPS));
    int most =
        asked.orElse((centres.length == 0 ? ties.size() : near.length) <= WHOLE ? WHOLE : PART);
    int[] drawn =
        centres.length == 0
            ? DrawnUsers.aroundHubs(ties.undirected(), measures.numbers("community"), most)
            : Sorted.first(most, near);
    Arrays.sort(drawn);
    Message meaning = ties.meaning();
    Message caption =
        centres.length > 0
            ? Message.of(
                "network.picture.around",
                meaning,
                drawn.length,
                near.length,
                options.get(NetworkOptions.STEPS))
            : drawn.length < ties.size()
                ? Message.of("network.picture.part", meaning, drawn.length)
                : Message.of("network.picture.whole", meaning);
    return draw(drawn, asked.isPresent() ? Integer.MAX_VALUE : MOST_LINES, caption, seed, progress);
  }

  /** The users within so many ties of one, in either direction. */
  public Figure around(String user, int steps, long seed, Progress progress) {
    Options options =
        Options.DEFAULTS
            .with(NetworkOptions.AROUND, user)
            .with(NetworkOptions.STEPS, Integer.toString(steps));
    int[] centres = ties.find(user);
    if (centres.length == 0) {
      throw InputException.of("network.page.user");
    }
    Figure figure = figure(options, seed, progress);
    Message title = Message.of("network.surroundings.of", ties.label(centres[0]));
    return figure.named("surroundings", title, figure.caption());
  }

  /** Each of the largest communities as one node, named after its leader. */
  static Figure folded(Ties ties, GroupProfiles communities, long seed, Progress progress) {
    int shown = Math.min(FOLDED, communities.count());
    Graph between = communities.flows().between().among(IntStream.range(0, shown).toArray());
    Graph both = between.symmetric();
    NetworkBuilder network = new NetworkBuilder();
    List<Message> labels = new ArrayList<>();
    for (int c = 0; c < shown; c++) {
      int leader = communities.leader(c);
      labels.add(Message.of("network.folded.label", ties.label(leader), c + 1));
      network.user(ties.data().users(), ties.users()[leader], communities.size(c), colour(c));
    }
    int[] sources = both.sources();
    IntStream.range(0, shown)
        .flatMap(
            c ->
                Arrays.stream(
                    Sorted.top(
                        IntStream.range(both.start(c), both.end(c)).toArray(),
                        both::weight,
                        FOLDED_LINES)))
        .map(edge -> Math.min(edge, both.find(both.target(edge), sources[edge])))
        .distinct()
        .forEach(edge -> network.edge(sources[edge], both.target(edge), both.weight(edge), 0));
    Network plain = network.layOut(seed, progress).build(legend(shown), List.of());
    Network.Nodes n = plain.nodes();
    Network named =
        plain
            .with(
                new Network.Nodes(
                    n.user(), Texts.worded(labels), n.x(), n.y(), n.size(), n.group(), n.time()),
                plain.view().labelled(Terms.column("users")))
            .detailed(Network.Details.NONE.withoutDirection());
    int users = IntStream.range(0, shown).map(communities::size).sum();
    return Figure.of(
        FOLDED_NAME,
        "network.folded",
        named,
        shown,
        communities.count(),
        (double) users / ties.size(),
        FOLDED_LINES);
  }

  /** The nodes are in ascending order. */
  private Figure draw(int[] drawn, int mostLines, Message caption, long seed, Progress progress) {
    Table own = measures.select(drawn);
    Column sizing = own.find("pagerank").orElse(own.column("degree"));
    Doubles sizes = own.numbers(sizing.name());
    int[] community = own.numbers("community").stream().mapToInt(c -> (int) c - 1).toArray();
    List<Line> lines = lines(drawn, mostLines);
    ForceAtlas2.Positions places =
        new ForceAtlas2(
                drawn.length,
                lines.stream().mapToInt(Line::from).toArray(),
                lines.stream().mapToInt(Line::to).toArray(),
                e -> community[lines.get(e).from] == community[lines.get(e).to] ? 1 : WEAK_PULL,
                seed)
            .after(Math.clamp(200_000 / drawn.length, 100, 400), progress);
    if (drawn.length <= SPACIOUS) {
      double largest = sizes.stream().max().orElseThrow();
      places =
          places.apart(
              sizes.stream().map(size -> 0.17 + 0.22 * Math.sqrt(size / largest)).toArray());
    }
    double[] times = ties.times();
    DoubleSummaryStatistics span =
        Arrays.stream(times).filter(Double::isFinite).summaryStatistics();
    TimeSpan unit = TimeSpan.suiting(ties.data().clock(), span.getMax() - span.getMin());
    Doubles appears =
        Doubles.generate(lines.size(), e -> unit.count(times[lines.get(e).edge] - span.getMin()));
    double[] arrival = arrivals(drawn.length, lines, appears);
    NetworkBuilder network = new NetworkBuilder();
    for (int i = 0; i < drawn.length; i++) {
      network
          .user(ties.data().users(), ties.users()[drawn[i]], sizes.get(i), colour(community[i]))
          .at(places.x()[i], places.y()[i])
          .appearing(arrival[i]);
    }
    lines.forEach(line -> network.edge(line.from, line.to, ties.graph().weight(line.edge), 0));
    Network plain =
        network.build(
            legend(Arrays.stream(community).max().orElse(0) + 1),
            List.of(),
            Message.of("network.picture.time", unit.label()));
    Network.Details details =
        new Network.Details(
            own.columns().stream()
                .filter(Column.Numbers.class::isInstance)
                .map(Column.Numbers.class::cast)
                .toList(),
            appears,
            Ints.of(),
            ties.size(),
            ties.count(),
            ties.mutual(),
            List.of());
    return new Figure(
        NAME,
        Message.of("network.picture"),
        caption,
        plain.with(plain.nodes(), plain.view().labelled(sizing.heading())).detailed(details));
  }

  /** The ties among the drawn nodes, a mutual pair as one; if too many, the heaviest. */
  private List<Line> lines(int[] drawn, int most) {
    Graph graph = ties.graph();
    int[] place = Ints.missing(ties.size()).toArray();
    IntStream.range(0, drawn.length).forEach(i -> place[drawn[i]] = i);
    List<Line> lines = new ArrayList<>();
    for (int from = 0; from < drawn.length; from++) {
      for (int edge = graph.start(drawn[from]); edge < graph.end(drawn[from]); edge++) {
        int to = place[graph.target(edge)];
        if (to > (ties.mutual() ? from : -1)) {
          lines.add(new Line(from, to, edge));
        }
      }
    }
    if (lines.size() > most) {
      // Equal weights are told apart by a hash; the lowest ids would keep all their ties.
      lines.sort(
          Comparator.<Line>comparingDouble(line -> -graph.weight(line.edge))
              .thenComparingInt(line -> HashCommon.murmurHash3(line.edge)));
    }
    return lines.subList(0, Math.min(most, lines.size()));
  }

  /** A node appears with its first line, and is always there if one of them has no time. */
  private static double[] arrivals(int nodes, List<Line> lines, Doubles appears) {
    double[] first = new double[nodes];
    Arrays.fill(first, Double.POSITIVE_INFINITY);
    for (int e = 0; e < lines.size(); e++) {
      first[lines.get(e).from] = Math.min(first[lines.get(e).from], appears.get(e));
      first[lines.get(e).to] = Math.min(first[lines.get(e).to], appears.get(e));
    }
    return Arrays.stream(first).map(time -> Double.isFinite(time) ? time : Double.NaN).toArray();
  }

  private static int colour(int community) {
    return Math.min(community, Flows.SHOWN);
  }

  private static List<Message> legend(int communities) {
    return IntStream.range(0, Math.min(communities, Flows.SHOWN + 1))
        .mapToObj(
            c ->
                c < Flows.SHOWN
                    ? Message.of("network.community", c + 1)
                    : Network.faint(Message.of("network.smaller")))
        .toList();
  }
}
