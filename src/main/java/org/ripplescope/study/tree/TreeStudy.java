package org.ripplescope.study.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.analysis.cascades.tree.Tree;
import org.ripplescope.analysis.cascades.tree.TreeFigure;
import org.ripplescope.analysis.cascades.tree.TreeLayout;
import org.ripplescope.analysis.cascades.tree.TreeMembers;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reactions;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.study.Study;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Terms;
import org.ripplescope.text.Query;

/** How did one post spread? */
public final class TreeStudy implements Study {
  public static final Option<String> POST = Option.text("tree.option.post", "");
  public static final Option<TreeLayout> LAYOUT =
      Option.choice("tree.option.layout", TreeLayout.RADIAL);
  public static final Option<String> WORDS = Option.text("tree.option.words", "");

  @Override
  public String id() {
    return "tree";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(POST, LAYOUT, WORDS);
  }

  @Override
  public Optional<Message> lack(Dataset data) {
    return Reactions.of(data).any() ? Optional.empty() : Optional.of(Message.of("tree.lack"));
  }

  @Override
  public List<String> highlights() {
    return List.of(TreeFigure.NAME, "spreaders", "growth");
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    Dataset data = inputs.dataset();
    Tree tree = find(data, options.get(POST));
    return report(data, tree, options.get(LAYOUT), options.get(WORDS), progress)
        .and(new TreeMembers(data, tree).table(progress));
  }

  /**
   * The post with this id, or else the one that spread most of those whose text has these words.
   */
  public static int post(Dataset data, String typed) {
    Posts posts = data.posts();
    int post = typed.isEmpty() ? Ints.MISSING : posts.id().indexOf(typed);
    if (post != Ints.MISSING) {
      return post;
    }
    IntStream having =
        IntStream.range(0, posts.size())
            .filter(row -> typed.isEmpty() || posts.text().get(row).contains(typed));
    return IntStream.of(Reactions.of(data).largest(having, 1))
        .findFirst()
        .orElseThrow(() -> InputException.of("tree.no-post", typed));
  }

  public static Tree find(Dataset data, String typed) {
    int post = post(data, typed);
    return Tree.of(data, post)
        .orElseThrow(() -> InputException.of("tree.no-members", data.posts().label(post)));
  }

  /** The answer, the picture, the key spreaders and the growth. */
  public static Report report(
      Dataset data, Tree tree, TreeLayout layout, String words, Progress progress) {
    TreeMembers members = new TreeMembers(data, tree);
    Report picture;
    if (words.isBlank()) {
      picture =
          Report.of(
              TreeFigure.of(TreeFigure.NAME, data, tree, layout), members.spreaders(_ -> true));
    } else {
      BitSet marked = members.matching(Query.parse(words), progress);
      picture =
          Report.of(
              TreeFigure.marking(data, tree, layout, marked, words),
              members.spreaders(marked::get));
    }
    return Report.of(answer(data, tree, members)).and(picture).and(growth(data.clock(), tree));
  }

  private static Answer answer(Dataset data, Tree tree, TreeMembers members) {
    int[] levels = tree.levels();
    int reposters = tree.size() - 1;
    Message post =
        Message.of("tree.post", data.posts().label(tree.post())).marked(Message.Mark.IMPERSONAL);
    if (!tree.isInferred()
        && tree.unknown() > 0
        && levels.length <= 2
        && 2 * tree.unknown() >= reposters) {
      return new Answer(
          List.of(Message.of("tree.flat", tree.unknown(), reposters)),
          Message.of("tree.finding.size", post, reposters),
          List.of());
    }
    int[] relays = members.spreaders(member -> member > 0, 1);
    Message relay =
        relays.length == 0
            ? Message.NONE
            : Message.of(
                "tree.finding.relay",
                data.users().label(tree.user(relays[0])),
                tree.direct(relays[0]));
    return new Answer(
        tree.isInferred() || 20 * tree.unknown() <= reposters
            ? List.of()
            : List.of(Message.of("tree.unknown", tree.unknown(), reposters)),
        Message.of("tree.finding", post, reposters, tree.direct(0), levels.length - 1, relay),
        List.of());
  }

  private static Report growth(Clock clock, Tree tree) {
    int[] levels = tree.levels();
    List<Report.Fact> facts = new ArrayList<>();
    ObjDoubleConsumer<String> fact =
        (name, value) ->
            facts.add(
                new Report.Fact(
                    Terms.column(name),
                    Column.Numbers.quantity(value),
                    Message.of("shapes.column." + name)));
    fact.accept("size", tree.size());
    fact.accept("depth", levels.length - 1);
    fact.accept("breadth", Arrays.stream(levels).max().orElse(1));
    if (tree.size() > 1) {
      fact.accept("virality", tree.virality());
    }
    Chart.Series perLevel =
        Chart.Series.of(
            Message.of("tree.users"),
            Chart.Mark.ERROR_BARS,
            Doubles.generate(levels.length, depth -> depth),
            Doubles.generate(levels.length, depth -> levels[depth]));
    Report report =
        Report.ofFacts(facts)
            .and(
                Figure.of(
                    "levels",
                    "tree.levels",
                    new Chart(
                        Axis.linear(Terms.column("depth")),
                        Axis.log("tree.users"),
                        List.of(perLevel))));
    if (tree.duration() == 0) {
      return report;
    }
    TimeSpan unit = TimeSpan.suiting(clock, tree.age(tree.size() / 2));
    // Every thousandth part of the members is step enough.
    int stride = 1 + tree.size() / 1000;
    int[] shown =
        IntStream.range(1, tree.size())
            .filter(m -> tree.age(m) > 0 && (m < 100 || m % stride == 0 || m == tree.size() - 1))
            .toArray();
    Chart.Series total =
        Chart.Series.of(
            Message.of("tree.users"),
            Chart.Mark.STEPS,
            Doubles.generate(shown.length, i -> unit.count(tree.age(shown[i]))),
            Doubles.generate(shown.length, i -> shown[i] + 1));
    return report
        .and(
            Report.ofFacts(
                List.of(
                    Report.Fact.of(
                        "tree.half", TimeSpan.describe(clock, tree.age(tree.size() / 2))))))
        .and(
            Figure.of(
                "growth",
                "tree.growth",
                new Chart(
                    Axis.log("diffusion.graph.time", unit.label()),
                    Axis.linear("tree.users"),
                    List.of(total))));
  }
}
