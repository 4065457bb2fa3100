package org.ripplescope.study.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** The tables of {@link ShapeStudy}. */
record ShapeTables(Dataset data, Forest forest, int members) {
  private static final String HELP = "shapes.column";

  Table shapes(Optional<Column> by) {
    Posts posts = data.posts();
    boolean timed = forest.shapes().stream().anyMatch(shape -> shape.duration() > 0);
    Table table =
        Table.over(HELP, forest.shapes())
            .coded("post", Role.POST, posts.id(), Shape::post)
            .count("size", Shape::size)
            .count("depth", Shape::depth)
            .count("breadth", Shape::breadth)
            .measure("virality", Shape::virality)
            .measure("time_to_members", Shape::reaching)
            .titled(title(Shape.Measure.TIME_TO_MEMBERS))
            .onlyIf(timed)
            .measure("duration", Shape::duration)
            .help("diffusion.cascades.duration", forest.unit().label())
            .onlyIf(timed)
            .count("unknown_parents", Shape::unknown)
            .user("author", data.users(), shape -> posts.user().get(shape.post()))
            .names(data.users())
            .time("time", data.clock(), shape -> posts.time().get(shape.post()))
            .unlessEmpty()
            .coded("text", Role.TEXT, posts.text(), Shape::post)
            .unlessEmpty()
            .build("shapes", "shapes.table");
    List<Column> columns = new ArrayList<>(table.columns());
    int[] rows = forest.shapes().stream().mapToInt(Shape::post).toArray();
    by.filter(column -> table.find(column.name()).isEmpty())
        .ifPresent(column -> columns.add(5, column.select(rows)));
    return table.with(columns);
  }

  Table groups(String name, List<Group> groups) {
    TableBuilder<Group> table =
        Table.over(HELP, groups)
            .phrase("group", Role.LABEL, Group::label)
            .count("cascades", Group::size);
    for (Shape.Measure measure : forest.measures()) {
      table
          .estimate(measure.column(), Role.MEASURE, group -> group.median(measure))
          .titled(title(measure));
    }
    return table
        .share(
            "unknown_parents",
            group ->
                sum(group, Shape::unknown) / Math.max(1, sum(group, shape -> shape.size() - 1)))
        .help(HELP + ".unknown-share")
        .build(name, "shapes." + name);
  }

  Table tests(List<Contrast.Test> tests) {
    return Table.over(HELP, tests)
        .text(
            "measure",
            Role.KEYWORD,
            Texts.of(tests.stream().map(test -> test.measure().column()).toList())
                .shownAs(tests.stream().map(test -> title(test.measure())).toList()))
        .text("matched", Role.KEYWORD, test -> test.contrast().matched() ? "yes" : "no")
        .phrase("group", Role.LABEL, test -> test.contrast().first().label())
        .phrase("against", Role.LABEL, test -> test.contrast().second().label())
        .measure("median", test -> test.contrast().first().median(test.measure()).value())
        .measure("median_against", test -> test.contrast().second().median(test.measure()).value())
        .estimate("delta", Role.MEASURE, test -> test.result().delta())
        .bold(Contrast.Test::differs)
        .measure("p", test -> test.result().p())
        .measure("p_holm", Contrast.Test::p)
        .measure("ks", test -> test.result().distance())
        .measure("ks_p", test -> test.result().distanceP())
        .count("n", test -> test.measure().of(test.contrast().first().shapes()).length)
        .count("n_against", test -> test.measure().of(test.contrast().second().shapes()).length)
        .build("tests", "shapes.tests");
  }

  private Message title(Shape.Measure measure) {
    return measure == Shape.Measure.TIME_TO_MEMBERS
        ? Message.of("shapes.reaching", members, forest.unit().label())
        : measure.label();
  }

  private static double sum(Group group, ToDoubleFunction<Shape> value) {
    return group.shapes().stream().mapToDouble(value).sum();
  }
}
