package org.ripplescope.study.simulation;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;
import org.ripplescope.option.Domain;
import org.ripplescope.report.Column;
import org.ripplescope.report.Network;
import org.ripplescope.synthetic.PlacedNetwork;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A network that can be drawn and edited. Immutable: each edit gives a new one.
 *
 * @param thresholds a user's own, where they have one
 * @param learned whether the weights of the ties are chances from data
 * @param view stays through edits, so that nothing jumps under the pointer
 */
public record SandboxNetwork(
    Users users, PlacedNetwork placed, Doubles thresholds, boolean learned, Network.View view) {
  /** The further column of users in which a dataset keeps their own thresholds. */
  private static final String THRESHOLD = "threshold";

  private static final int MOST_USERS = 200_000;
  private static final int LETTERS = 26;

  public static final SandboxNetwork BLANK =
      new SandboxNetwork(
          Users.of(Texts.of()),
          new PlacedNetwork(Graph.of(0, new int[0], new int[0]), Doubles.of(), Doubles.of()),
          Doubles.of(),
          false,
          new Network.View(Message.NONE, 1.6, 0, 0, 14, 9));

  public static SandboxNetwork of(
      Users users, PlacedNetwork placed, Doubles thresholds, boolean learned) {
    DoubleSummaryStatistics x = placed.x().stream().summaryStatistics();
    DoubleSummaryStatistics y = placed.y().stream().summaryStatistics();
    double longer = Math.max(x.getMax() - x.getMin(), y.getMax() - y.getMin());
    double least = longer > 0 ? longer / 2 : 1;
    double width = Math.max(least, x.getMax() - x.getMin());
    double height = Math.max(least, y.getMax() - y.getMin());
    // All of a few dozen users are drawn large, and would hide the ties.
    double room = users.size() > LETTERS && users.size() <= SpreadDrawing.FEW ? 0.45 : 0.65;
    Network.View view =
        new Network.View(
            Message.NONE,
            room * Math.sqrt(width * height / users.size()),
            (x.getMin() + x.getMax() - width) / 2,
            (y.getMin() + y.getMax() - height) / 2,
            width,
            height);
    return new SandboxNetwork(
        new Users(users.id(), users.name(), Extras.NONE), placed, thresholds, learned, view);
  }

  /** A dataset's users, in the places and with the thresholds that its columns give, if they do. */
  public static SandboxNetwork of(
      Users users, Graph ties, boolean learned, long seed, Progress progress) {
    if (users.size() == 0) {
      return BLANK;
    }
    if (users.size() > MOST_USERS) {
      throw InputException.of("sandbox.error.large", users.size(), MOST_USERS);
    }
    Doubles x = numbers(users, PlacedNetwork.X, -1e9, 1e9);
    Doubles y = numbers(users, PlacedNetwork.Y, -1e9, 1e9);
    if (DoubleStream.concat(x.stream(), y.stream()).anyMatch(Double::isNaN)) {
      ForceAtlas2.Positions places =
          ForceAtlas2.layout(users.size(), ties.sources(), ties.targets(), seed, progress);
      x = Doubles.of(places.x());
      y = Doubles.of(places.y());
    }
    return of(users, new PlacedNetwork(ties, x, y), numbers(users, THRESHOLD, 0, 1), learned);
  }

  private static Doubles numbers(Users users, String column, double least, double most) {
    Texts cells = users.extras().find(column).orElse(Texts.missing(users.size()));
    Domain.Real range = new Domain.Real(least, most);
    return Doubles.generate(users.size(), user -> range.parse(cells.get(user)).orElse(Double.NaN));
  }

  public Dataset dataset() {
    Map<String, Texts> own =
        thresholds.anyPresent()
            ? Map.of(
                THRESHOLD,
                Texts.generate(size(), user -> Column.Numbers.exact(thresholds.get(user))))
            : Map.of();
    return placed.dataset(new Users(users.id(), users.name(), new Extras(own)), learned);
  }

  public int size() {
    return users.size();
  }

  /** Edges from follower to followee. */
  public Graph ties() {
    return placed.ties();
  }

  public Point2D place(int user) {
    return new Point2D.Double(placed.x().get(user), placed.y().get(user));
  }

  /** Every pair with a tie in either direction. */
  public Stream<Tie> pairs() {
    Graph ties = ties();
    return IntStream.range(0, size())
        .boxed()
        .flatMap(
            user ->
                ties.successors(user)
                    .filter(other -> user < other || ties.find(other, user) < 0)
                    .mapToObj(other -> Tie.between(user, other)));
  }

  /** The nearest tie within reach of a point. */
  public Optional<Tie> tieAt(Point2D at, double reach) {
    ToDoubleFunction<Tie> distance =
        tie -> new Line2D.Double(place(tie.one()), place(tie.other())).ptSegDist(at);
    return pairs()
        .filter(tie -> distance.applyAsDouble(tie) <= reach)
        .min(Comparator.comparingDouble(distance));
  }

  /** With a last user, whose id is the first free one of A to Z, A2 to Z2 and so on. */
  public SandboxNetwork adding(Point2D at) {
    IdIndex taken = new IdIndex(users.id());
    String id =
        IntStream.iterate(0, n -> n + 1)
            .mapToObj(
                n -> Character.toString('A' + n % LETTERS) + (n < LETTERS ? "" : n / LETTERS + 1))
            .filter(free -> taken.find(free) == Ints.MISSING)
            .findFirst()
            .orElseThrow();
    int last = size();
    return new SandboxNetwork(
        new Users(with(users.id(), last, id), with(users.name(), last, ""), Extras.NONE),
        new PlacedNetwork(
            relinked(last + 1, IntUnaryOperator.identity(), _ -> true),
            with(placed.x(), last, at.getX()),
            with(placed.y(), last, at.getY())),
        with(thresholds, last, Double.NaN),
        learned,
        view);
  }

  public SandboxNetwork moving(int user, Point2D to) {
    PlacedNetwork moved =
        new PlacedNetwork(
            ties(), with(placed.x(), user, to.getX()), with(placed.y(), user, to.getY()));
    return new SandboxNetwork(users, moved, thresholds, learned, view);
  }

  /** A threshold of NaN leaves the user to the common one. */
  public SandboxNetwork describing(int user, String name, double threshold) {
    Users named = new Users(users.id(), with(users.name(), user, name), Extras.NONE);
    return new SandboxNetwork(named, placed, with(thresholds, user, threshold), learned, view);
  }

  /** The rows after the user's move up. */
  public SandboxNetwork deleting(int user) {
    int[] kept = Bits.except(size(), new int[] {user}).stream().toArray();
    return new SandboxNetwork(
        new Users(users.id().select(kept), users.name().select(kept), Extras.NONE),
        new PlacedNetwork(
            relinked(
                kept.length, rowsWithout(user), tie -> tie.one() != user && tie.other() != user),
            placed.x().select(kept),
            placed.y().select(kept)),
        thresholds.select(kept),
        learned,
        view);
  }

  /** Each user's row once one is deleted; negative for that one. */
  public static IntUnaryOperator rowsWithout(int deleted) {
    return user -> user < deleted ? user : user == deleted ? -1 : user - 1;
  }

  public SandboxNetwork deleting(Tie tie) {
    return linked(relinked(size(), IntUnaryOperator.identity(), other -> !other.equals(tie)));
  }

  /** Lets it pass from one user to another, and back if {@code mutual}, at the mean chance. */
  public SandboxNetwork tying(int from, int to, boolean mutual) {
    double weight =
        IntStream.range(0, ties().edges()).mapToDouble(ties()::weight).average().orElse(1);
    Graph forth = Graph.of(size(), new int[] {to}, new int[] {from}).reweighted((_, _) -> weight);
    return linked(
        deleting(Tie.between(from, to))
            .ties()
            .plus(mutual ? forth.plus(forth.transpose()) : forth));
  }

  private SandboxNetwork linked(Graph others) {
    return new SandboxNetwork(
        users, new PlacedNetwork(others, placed.x(), placed.y()), thresholds, learned, view);
  }

  private Graph relinked(int count, IntUnaryOperator row, Predicate<Tie> stays) {
    Graph ties = ties();
    int[] followers = ties.sources();
    int[] kept =
        IntStream.range(0, ties.edges())
            .filter(edge -> stays.test(Tie.between(followers[edge], ties.target(edge))))
            .toArray();
    return Graph.weighted(
        count,
        Arrays.stream(kept).map(edge -> followers[edge]).map(row).toArray(),
        Arrays.stream(kept).map(ties::target).map(row).toArray(),
        Arrays.stream(kept).mapToDouble(ties::weight).toArray());
  }

  private static Doubles with(Doubles column, int at, double value) {
    return Doubles.generate(
        Math.max(column.size(), at + 1), row -> row == at ? value : column.get(row));
  }

  private static Texts with(Texts column, int at, String value) {
    return Texts.generate(
        Math.max(column.size(), at + 1), row -> row == at ? value : column.get(row));
  }
}
