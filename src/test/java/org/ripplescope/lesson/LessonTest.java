package org.ripplescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;

/** What holds for every lesson, at every step and at both ends of every slider. */
class LessonTest {
  static Stream<String> lessons() {
    return Studies.lessons().stream().map(Lesson::id);
  }

  private static Stream<ToyState> states(Toy toy) {
    ToyState telling = Toys.at(toy.tellingStep());
    ToyState lowest = telling;
    ToyState highest = telling;
    for (ToySlider knob : toy.knobs()) {
      lowest = lowest.with(knob, knob.min());
      highest = highest.with(knob, knob.max());
    }
    int nodes = toy.frame(telling).network().nodes().count();
    Set<Integer> all = IntStream.range(0, nodes).boxed().collect(Collectors.toSet());
    return Stream.of(
            Stream.of(lowest, highest, new ToyState(Map.of(), 0, all)),
            IntStream.of(0, 1, nodes / 2, nodes - 2, nodes - 1)
                .mapToObj(node -> telling.clicking(node, false)),
            IntStream.rangeClosed(0, toy.lastStep()).mapToObj(Toys::at),
            toy.knobs().stream()
                .flatMap(
                    knob ->
                        Stream.of(telling.with(knob, knob.min()), telling.with(knob, knob.max()))))
        .flatMap(Function.identity());
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void theNumbersInEachFormulaWorkOutAndAllIsInWords(String id) {
    Lesson lesson = Toys.lesson(id);
    List<Message> messages = new ArrayList<>(List.of(lesson.title()));
    Stream.of(Lesson.Chapter.values())
        .forEach(c -> Collections.addAll(messages, lesson.title(c), lesson.text(c)));
    lesson.exercises().forEach(e -> Collections.addAll(messages, e.question(), e.answer()));
    for (Exercise exercise : lesson.exercises()) {
      assertThat(exercise.guesses().format(Language.CHINESE).lines())
          .hasSizeGreaterThan(Math.max(1, exercise.right()))
          .hasSameSizeAs(exercise.guesses().format().lines().toList());
    }
    for (Toy toy : List.of(lesson.model(), lesson.failure())) {
      messages.add(toy.clickHelp());
      toy.knobs().forEach(knob -> Collections.addAll(messages, knob.label(), knob.help()));
      for (ToyFrame frame : states(toy).map(toy::frame).toList()) {
        Collections.addAll(messages, frame.story(), frame.heading());
        assertThat(frame.readings()).allMatch(reading -> Double.isFinite(reading.value()));
        for (ToyFrame.Equation equation : frame.equations()) {
          messages.add(equation.meaning());
          String live = equation.live().plain();
          // The numbers that are shown are rounded, and some are simulated.
          assertThat(new Arithmetic(live.split("[=≈]", -1)[1]).sum())
              .as(live)
              .isCloseTo(equation.value(), within(0.02 + 0.06 * Math.abs(equation.value())));
        }
      }
    }
    assertThat(messages).allMatch(Message::translatable);
    assertThat(Path.of("sample-projects", lesson.sample())).isDirectory();
  }

  /** Works out a formula's plain text, as a learner with a calculator would. */
  private static final class Arithmetic {
    private String rest;

    Arithmetic(String text) {
      rest = text.replace(" ", "").replace(")(", ")×(");
    }

    double sum() {
      double value = product();
      while (rest.startsWith("+") || rest.startsWith("−")) {
        value += take("+") ? product() : factor();
      }
      return value;
    }

    private double product() {
      double value = factor();
      while (rest.startsWith("×") || rest.startsWith("/")) {
        value *= take("×") || !take("/") ? factor() : 1 / factor();
      }
      return value;
    }

    private double factor() {
      if (take("−")) {
        return -product();
      }
      if (take("√")) {
        return Math.sqrt(factor());
      }
      if (take("e^")) {
        return Math.exp(factor());
      }
      if (take("(")) {
        double inner = sum();
        take(")");
        return inner;
      }
      String digits = rest.replaceFirst("[^0-9.].*", "");
      take(digits);
      return Double.parseDouble(digits);
    }

    private boolean take(String start) {
      boolean there = rest.startsWith(start);
      rest = there ? rest.substring(start.length()) : rest;
      return there;
    }
  }
}
