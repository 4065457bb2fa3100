package org.ripplescope.study.shapes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Kind;
import org.ripplescope.evaluation.RankComparison;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** What {@link ShapeStudy} says first. */
final class ShapeAnswer {
  /** So few unknown parents hardly flatten the trees. */
  private static final double FEW_UNKNOWN = 0.05;

  private ShapeAnswer() {}

  static Report of(Dataset data, Forest forest, boolean grouped, List<Contrast.Test> tests) {
    int reposts = forest.cascades().reposts();
    int unknown = forest.shapes().stream().mapToInt(Shape::unknown).sum();
    List<Message> doubts = new ArrayList<>();
    if (!forest.hasParents()) {
      doubts.add(Message.of("shapes.no-parents"));
    } else if (unknown > FEW_UNKNOWN * reposts) {
      doubts.add(Message.of("shapes.unknown", unknown, reposts));
    }
    boolean tested = tests.stream().anyMatch(test -> !Double.isNaN(test.p()));
    if (grouped && !tested) {
      doubts.add(
          Message.of(
              tests.isEmpty() ? "shapes.one-group" : "shapes.small-groups", RankComparison.LEAST));
    }
    Answer answer = tested ? compared(forest, tests) : described(forest);
    List<Report.Fact> facts =
        List.of(
            Report.Fact.of("shapes.fact.cascades", Column.Numbers.quantity(forest.shapes().size())),
            Report.Fact.of("shapes.fact.unknown", Message.of("card.place", unknown, reposts)));
    Interactions acts = data.interactions();
    long untimed =
        acts.time().anyPresent()
            ? IntStream.range(0, acts.size())
                .filter(
                    row ->
                        acts.post().has(row)
                            && !acts.time().has(row)
                            && Kind.of(acts.kind().get(row)) != Kind.LIKE)
                .count()
            : 0;
    return new Report(
        new Answer(doubts, answer.finding(), answer.headlines()),
        facts,
        untimed == 0 ? List.of() : List.of(Message.of("shapes.untimed", untimed)),
        List.of());
  }

  /** Beside a broadcast of the same size, in which everybody reposts the author. */
  private static Answer described(Forest forest) {
    Group all =
        new Group(
            Message.NONE, forest.shapes().stream().filter(shape -> shape.size() > 1).toList());
    double size = all.median(Shape.Measure.SIZE).value();
    int largest = all.shapes().getFirst().size();
    if (!forest.hasParents()) {
      return Answer.of(Message.of("shapes.finding.sizes", all.size(), size, largest), List.of());
    }
    Message broadcast = Message.of("shapes.broadcast");
    Message cases = Message.of("shapes.cases", all.size());
    int deepest = all.shapes().stream().mapToInt(Shape::depth).max().orElse(0);
    return Answer.of(
        Message.of(
            "shapes.finding.all",
            all.size(),
            size,
            all.median(Shape.Measure.DEPTH).value(),
            largest,
            deepest),
        List.of(
            headline(Shape.Measure.DEPTH, all, broadcast, 1, cases),
            headline(Shape.Measure.BREADTH, all, broadcast, size - 1, cases),
            headline(Shape.Measure.VIRALITY, all, broadcast, 2 * (size - 1) / size, cases)));
  }

  /** Of several groups, the one that stands out most. */
  private static Answer compared(Forest forest, List<Contrast.Test> tests) {
    Contrast lead =
        tests.stream()
            .filter(test -> !test.contrast().matched() && !Double.isNaN(test.p()))
            .min(Comparator.comparingDouble(test -> test.result().p()))
            .orElseThrow()
            .contrast();
    List<Contrast.Test> own =
        tests.stream()
            .filter(test -> test.contrast().first().label().equals(lead.first().label()))
            .toList();
    List<Contrast.Test> plain = own.stream().filter(test -> !test.contrast().matched()).toList();
    List<Contrast.Test> matched =
        own.stream().filter(test -> test.contrast().matched() && !Double.isNaN(test.p())).toList();
    Message atEqualSize =
        matched.isEmpty()
            ? Message.of("shapes.finding.unmatched")
            : Message.of(
                "shapes.finding.matched",
                matched.getFirst().contrast().first().size(),
                differences(matched));
    Message cases = Message.of("shapes.cases.both", lead.first().size(), lead.second().size());
    return Answer.of(
        Message.of(
            "shapes.finding",
            lead.first().label(),
            lead.second().label(),
            differences(plain),
            atEqualSize),
        forest.structure().stream()
            .map(
                measure ->
                    headline(
                        measure,
                        lead.first(),
                        lead.second().label(),
                        lead.second().median(measure).value(),
                        cases))
            .toList());
  }

  private static Message differences(List<Contrast.Test> tests) {
    List<Message> words =
        tests.stream()
            .filter(Contrast.Test::differs)
            .map(
                test ->
                    Message.of(
                        "shapes."
                            + (test.result().delta().value() > 0 ? "more." : "less.")
                            + Names.of(test.measure())))
            .toList();
    if (words.size() < 2) {
      return words.isEmpty() ? Message.of("shapes.alike") : words.getFirst();
    }
    return Message.of(
        "shapes.and",
        words.subList(0, words.size() - 1).stream()
            .reduce((a, b) -> Message.of("shapes.comma", a, b))
            .orElseThrow(),
        words.getLast());
  }

  private static Headline headline(
      Shape.Measure measure, Group group, Message other, double baseline, Message cases) {
    Message label =
        group.label().equals(Message.NONE)
            ? Message.of("shapes.median", measure.label())
            : Message.of("shapes.median.of", measure.label(), group.label());
    Interval median = group.median(measure);
    return new Headline(
        label,
        Message.of("shapes.column." + measure.column()),
        Headline.Unit.NUMBER,
        // Whole numbers can give an interval of no width, which would be worded as an exact count.
        new Interval(median.value(), median.low(), Math.nextUp(median.high())),
        other,
        baseline,
        Headline.Verdict.UNRANKED,
        cases);
  }
}
