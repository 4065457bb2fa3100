package org.ripplescope.study.shapes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.tree.TreeLayout;
import org.ripplescope.data.Dataset;
import org.ripplescope.evaluation.RankComparison;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Grouping;
import org.ripplescope.study.Study;
import org.ripplescope.study.tree.TreeStudy;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** How large, deep, broad and fast are the cascades, and do groups of them differ? */
public final class ShapeStudy implements Study {
  static final Option<String> BY = Option.text("shapes.option.by", "");
  static final Option<Integer> MEMBERS =
      Option.whole("shapes.option.members", 10, 2, 1_000_000).asAdvanced();

  @Override
  public String id() {
    return "shapes";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(BY, MEMBERS);
  }

  @Override
  public Optional<Message> lack(Dataset data) {
    return new TreeStudy().lack(data);
  }

  @Override
  public Map<Option<?>, Function<Dataset, List<String>>> columnOptions() {
    return Map.of(BY, data -> Grouping.columns(DatasetRows.POSTS.of(data)));
  }

  @Override
  public List<String> highlights() {
    return List.of("distributions", "tests", "groups", "matched", "tree", "spreaders");
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    Dataset data = inputs.dataset();
    Optional<Grouping> by =
        Optional.of(options.get(BY))
            .filter(name -> !name.isEmpty())
            .map(name -> Grouping.of(name, DatasetRows.POSTS.of(data)));
    progress.stage(Message.of("shapes.stage"));
    Forest forest = Forest.of(data, options.get(MEMBERS), progress.slice(0, 0.6));
    ShapeTables tables = new ShapeTables(data, forest, options.get(MEMBERS));
    Report all = Report.of(tables.shapes(by.map(Grouping::column)));
    Report largest =
        TreeStudy.report(
            data, forest.tree(forest.shapes().getFirst()), TreeLayout.RADIAL, "", progress);
    if (forest.shapes().stream().filter(shape -> shape.size() > 1).count() <= 1) {
      return all.and(largest).and(tables.groups("groups", List.of(forest.whole())));
    }
    ToIntFunction<Shape> place =
        shape -> by.map(groups -> groups.group().get(shape.post())).orElse(0);
    List<Group> groups =
        by.map(named -> forest.divided(named.labels(), place)).orElse(List.of(forest.whole()));
    List<Contrast> contrasts = Contrast.among(groups, forest.shapes(), place);
    List<Contrast> matched =
        contrasts.stream()
            .map(
                contrast ->
                    contrast.matchedOnSize(
                        shape ->
                            Streams.derive(seed, data.posts().id().get(shape.post()).hashCode())))
            .toList();
    List<Contrast.Test> tests =
        Stream.of(contrasts, matched)
            .flatMap(some -> Contrast.test(some, forest.measures()).stream())
            .toList();
    progress.update(0.8);
    Report report =
        all.and(ShapeAnswer.of(data, forest, by.isPresent(), tests))
            .and(
                ShapeFigures.distributions("distributions", groups, forest),
                tables.groups("groups", groups));
    if (!tests.isEmpty()) {
      report = report.and(tables.tests(tests));
      List<Group> pairs = List.of(matched.getFirst().first(), matched.getFirst().second());
      if (pairs.getFirst().size() >= RankComparison.LEAST) {
        report =
            report.and(
                ShapeFigures.distributions("matched", pairs, forest),
                tables.groups("matched-groups", pairs));
      }
    }
    return report
        .and(ShapeFigures.speed(groups, forest))
        .and(Report.of(largest.items().subList(0, 2)));
  }
}
