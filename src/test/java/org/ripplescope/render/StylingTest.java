package org.ripplescope.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.ripplescope.render.Examples.styled;
import static org.ripplescope.task.Message.text;

import java.io.StringWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.Sentiment;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.FigureTables;
import org.ripplescope.export.TableFiles;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.network.NetworkStyle;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Axes;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

class StylingTest {
  private static final Figure LINES =
      Examples.figure(
          "lines",
          Examples.chart(
              Examples.series(text("Rising"), Chart.Mark.LINE, 10, i -> i + 1),
              Examples.series(Sentiment.NEGATIVE.label(), Chart.Mark.LINE, 10, i -> i - 2)));
  private static final Figure CASCADE = Examples.figure("cascade", Examples.cascade(30));

  private final Styling styling = new Styling(List.of());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      y-scale=log | the 3 values that are zero or negative
      y-scale=log y-min=0 | y-min must be above zero
      x-min=5 x-max=2 | (x-min = 5) must be below its end (x-max = 2)
      y-min=50 | runs from -2 to 10
      font=Nonesuch | No font named "Nonesuch"
      hide=Falling | Its series are: Rising, negative
      hide=rising,Negative | At least one series
      width=9000 | from 20 to 1,200 mm
      height=tall | not "tall"
      dpi=0 | 2400
      width=1000 dpi=2400 | million pixels
      size=one-column font-size=40 | leaves no room
      zoom=2 | not a setting of the figure lines
      """)
  void aBadSettingIsRefusedWithItsCause(String settings, String cause) {
    assertThatThrownBy(() -> styled(LINES, settings.split(" ")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aLogScaleIsTakenOnceNoValueIsLostUnasked() {
    assertThat(styled(LINES, "y-scale=log", "hide=Negative").style())
        .isEqualTo(Map.of("y-scale", "log", "hide", "negative"));
    assertThat(((Chart) Axes.plot(styled(LINES, "y-scale=log", "y-min=0.5", "y-label=L"))).y())
        .isEqualTo(new Axis(text("L"), true, 0.5, Double.NaN));
  }

  @Test
  void storedSettingsThatNoLongerSuitAreLeftOutAndTheRestStay() {
    assertThat(
            styling
                .withStored(
                    LINES,
                    Map.of(
                        "y-scale",
                        "log",
                        "hide",
                        "gone",
                        "width",
                        "30mm",
                        "font-size",
                        "4",
                        "title",
                        "Kept"))
                .style())
        .isEqualTo(Map.of("width", "30mm", "font-size", "4", "title", "Kept"));
  }

  @Test
  void aSizeKeepsItsLengthInAnotherUnitAndGivesWayToAPreset() {
    Figure sized = styled(styled(LINES, "width=127", "font-size=6"), "unit=in");
    assertThat(Renderer.size(sized).width()).isCloseTo(360, within(1e-9));
    assertThat(Renderer.size(styled(sized, "size=slide")))
        .satisfies(
            slide -> assertThat(slide.width() / slide.height()).isCloseTo(16 / 9.0, within(1e-9)));
  }

  /** So nothing is offered that does not apply, and nothing is stored and then ignored. */
  @Test
  void everyOfferedSettingIsExplainedAndChangesThePicture() {
    Map<String, String> values = new HashMap<>();
    for (String pair :
        "size=slide width=99 height=77 dpi=50 columns=1 title=T show-title=false font-size=11 palette=magma legend=right labels=1 points=true top=2 moment=9 zoom=2 centre-x=0.2 centre-y=0.2 around=u1 moved=u0@0.1,0.1 x-label=X y-label=Y colour-label=C x-min=0.5 y-min=0.5 x-max=5 y-max=5 colour-min=0.1 colour-max=0.2"
            .split(" ", -1)) {
      values.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
    }
    for (Plot plot :
        List.of(
            LINES.plot(),
            Examples.bars(4, 2, false),
            Examples.heatmap(4),
            Examples.contours(200),
            CASCADE.plot(),
            new Panels(List.of(LINES, CASCADE)))) {
      Figure figure = styled(Examples.figure("any", plot), "dpi=60");
      int before = hash(figure);
      values.put("hide", Series.ids(plot).stream().findFirst().orElse(""));
      for (Option<?> option : StyleSettings.of(plot)) {
        assertThat(List.of(option.label(), option.help())).allMatch(Message::translatable);
        if (option.domain() instanceof Domain.Choice<?> choice) {
          assertThat(choice.names())
              .allMatch(name -> Message.of("style.value." + name).translatable());
        }
        if (values.containsKey(option.name())) {
          assertThat(hash(styled(figure, option.name() + "=" + values.get(option.name()))))
              .as("%s of %s", option.name(), plot.getClass())
              .isNotEqualTo(before);
        }
      }
    }
  }

  @Test
  void aSettledNetworkLooksAsItsSettingsDidAndAViewpointReadsBack() {
    Figure seen =
        styled(
            CASCADE,
            "moment=12",
            "zoom=1.5",
            "centre-x=0.4",
            "moved=u3@0.25,0.75",
            "around=u0",
            "dpi=100");
    Figure settled = styling.settled(seen);
    assertThat(settled.style()).containsOnlyKeys("dpi");
    assertThat(hash(settled)).isEqualTo(hash(seen));
    NetworkScene scene = new NetworkScene((Network) seen.plot());
    assertThat(NetworkStyle.seen(styled(CASCADE, "dpi=100"), scene, NetworkStyle.view(seen, scene)))
        .isEqualTo(seen);
    for (String bad :
        List.of("moment=-1", "around=nobody", "moved=u3", "moved=#99@1,1", "size-by=no.column")) {
      assertThatThrownBy(() -> styled(CASCADE, bad)).as(bad).isInstanceOf(InputException.class);
    }
  }

  @Test
  void theDataIsWhatIsDrawn() {
    assertThat(csv(styled(LINES, "hide=Rising")))
        .startsWith("series,x,y\nNegative,0,-2\nNegative,1,-1\n")
        .hasLineCount(11);
    Figure bars = Examples.figure("bars", Examples.bars(2, 1, false));
    assertThat(csv(bars))
        .startsWith("series,category,user,value,value_sd\nPositive,人民日报,u0,10,0.3\n");
    assertThat(csv(Examples.figure("map", Examples.heatmap(2))))
        .contains("\n人民日报,u0,\"Alice Fisher\",u1,0.5\n");
    assertThat(csv(Examples.figure("bins", Examples.bins(2))))
        .contains("row_from,row_to,column_from,column_to,value", ",0.001,0,0.5,900\n");
    assertThat(csv(Examples.figure("cloud", Examples.contours(20)))).hasLineCount(1 + 12 + 20);
    // Five nodes of a tree, and the four edges between them.
    assertThat(csv(styling.settled(styled(CASCADE, "moment=4")))).hasLineCount(1 + 5 + 4);
    assertThat(csv(Examples.figure("both", new Panels(List.of(LINES, bars)))))
        .startsWith("panel,series,x,y,category")
        .hasLineCount(1 + 20 + 2);
  }

  private static String csv(Figure figure) {
    StringWriter out = new StringWriter();
    TableFiles.write(FigureTables.of(figure), ',', out);
    return out.toString().replace("\r", "");
  }

  private static int hash(Figure figure) {
    return Arrays.hashCode(Page.pixels(FigureFiles.image(figure, Progress.NONE)));
  }
}
