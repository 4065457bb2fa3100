package org.ripplescope.analysis.cascades.tree;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;
import org.ripplescope.text.OwnWords;
import org.ripplescope.text.Query;

/** Who is in a tree, what they wrote, and how many came through each. */
public final class TreeMembers {
  private static final String HELP = "tree.members";
  private static final int MOST_SPREADERS = 100;

  private final Dataset data;
  private final Tree tree;

  /**
   * Each member's first interaction on the post; missing for the author, and for one who is only
   * named.
   */
  private final Ints rows;

  public TreeMembers(Dataset data, Tree tree) {
    this.data = data;
    this.tree = tree;
    Interactions acts = data.interactions();
    Int2IntOpenHashMap first = new Int2IntOpenHashMap(tree.size());
    first.defaultReturnValue(Ints.MISSING);
    for (int row = 0; row < acts.size(); row++) {
      if (acts.post().get(row) == tree.post() && Kind.of(acts.kind().get(row)) != Kind.LIKE) {
        int earlier = first.get(acts.user().get(row));
        if (earlier == Ints.MISSING || isBefore(row, earlier)) {
          first.put(acts.user().get(row), row);
        }
      }
    }
    boolean posted = data.posts().user().has(tree.post());
    rows =
        Ints.generate(
            tree.size(),
            member -> member == 0 && posted ? Ints.MISSING : first.get(tree.user(member)));
  }

  /** What the member wrote: the post, a comment, or a repost with what it quotes. */
  public String text(int member) {
    return rows.has(member)
        ? data.interactions().text().get(rows.get(member))
        : member == 0 ? data.posts().text().get(tree.post()) : "";
  }

  /** The members whose own words match: a quoted chain would pass a word to all below. */
  public BitSet matching(Query query, Progress progress) {
    BitSet found = new BitSet();
    Parallel.mapBlocks(
            IntStream.range(0, tree.size()).toArray(),
            4096,
            block ->
                IntStream.of(block)
                    .filter(member -> query.matches(OwnWords.of(text(member))))
                    .toArray(),
            progress)
        .forEach(block -> IntStream.of(block).forEach(found::set));
    return found;
  }

  /** Those who passed the post on, the most reposted first. */
  public int[] spreaders(IntPredicate among, int most) {
    int[] relays =
        IntStream.range(0, tree.size())
            .filter(member -> tree.direct(member) > 0)
            .filter(among)
            .toArray();
    return Sorted.top(
        relays, member -> tree.direct(member) + tree.below(member) / (double) tree.size(), most);
  }

  public Table spreaders(IntPredicate among) {
    return columns(spreaders(among, MOST_SPREADERS))
        .text("text", Role.TEXT, this::text)
        .unlessEmpty()
        .build("spreaders", "tree.spreaders");
  }

  /** Everybody, with all the columns that the picture can be coloured by. */
  public Table table(Progress progress) {
    int[] all = IntStream.range(0, tree.size()).toArray();
    Texts texts = Texts.generate(all.length, this::text);
    Ints given =
        Ints.generate(
            all.length,
            m ->
                rows.has(m)
                    ? data.interactions().sentiment().get(rows.get(m))
                    : m == 0 ? data.posts().sentiment().get(tree.post()) : Ints.MISSING);
    Ints sentiments =
        given.anyPresent() || !texts.anyPresent()
            ? given
            : Lexicons.builtIn()
                .labeller(Lexicon.Rule.LEXICON)
                .interactionLabels(texts, progress)
                .sentiments();
    Map<String, Texts> further =
        new LinkedHashMap<>(
            data.users().extras().select(IntStream.of(all).map(tree::user).toArray()).columns());
    data.interactions()
        .extras()
        .columns()
        .forEach(
            (name, cells) ->
                further.put(
                    name,
                    Texts.generate(all.length, m -> rows.has(m) ? cells.get(rows.get(m)) : "")));
    Table own =
        columns(all)
            .user(
                "parent_user",
                data.users(),
                member ->
                    member == 0 || (tree.isUnknown(member) && !tree.isInferred())
                        ? Ints.MISSING
                        : tree.user(tree.parent(member)))
            .keyword(
                "kind",
                Kind.class,
                member ->
                    rows.has(member)
                        ? data.interactions().kind().get(rows.get(member))
                        : Ints.MISSING)
            .unlessEmpty()
            .keyword("sentiment", Sentiment.class, sentiments::get)
            .unlessEmpty()
            .text("text", Role.TEXT, texts)
            .unlessEmpty()
            .build("members", HELP);
    Stream<Column> others =
        DatasetTables.extras(new Extras(further), data.clock())
            .filter(column -> column.anyPresent() && own.find(column.name()).isEmpty());
    return own.with(Stream.concat(own.columns().stream(), others).toList());
  }

  private TableBuilder<Integer> columns(int[] members) {
    TimeSpan unit = data.clock().dated() ? TimeSpan.HOURS : TimeSpan.UNITS;
    return Table.over(HELP, members)
        .user("user", data.users(), tree::user)
        .names(data.users())
        .count("direct", tree::direct)
        .count("below", tree::below)
        .count("depth", tree::depth)
        .measure("delay", member -> unit.count(tree.age(member)))
        .titled(Message.of("diffusion.graph.time", unit.label()))
        .onlyIf(tree.duration() > 0);
  }

  /** At the same time the text decides, so that the order of the rows does not. */
  private boolean isBefore(int row, int other) {
    Interactions acts = data.interactions();
    int order = Double.compare(acts.time().get(row), acts.time().get(other));
    return order == 0 ? acts.text().get(row).compareTo(acts.text().get(other)) > 0 : order < 0;
  }
}
