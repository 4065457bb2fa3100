package org.ripplescope.analysis.drivers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.drivers.paper.Rankings;
import org.ripplescope.analysis.opinion.Forums;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Toy;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.Simulator;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.study.drivers.DriverAnalysis;
import org.ripplescope.synthetic.SimulatedNetwork;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** From a dataset and options to probabilities, interest and lists of users. */
class CampaignTest {
  private static final SimulatedNetwork SAMPLE =
      SimulatedNetwork.of(1200, 6, 5000, 1, Progress.NONE);
  private static final int[][] NONE = {};

  @Test
  void learnedProbabilitiesForecastTheTrueReachBetterThanThePapers() {
    int[] drivers = {1, 2, 3, 4, 5, 6};
    SpreadNetwork truth =
        new SpreadNetwork(SAMPLE.truth(), SAMPLE.truth(), SpreadModel.INDEPENDENT_CASCADE);
    double real = spread(truth, drivers);
    double learned = spread(campaign(SAMPLE.dataset()).channels(), drivers);
    double paper =
        spread(campaign(SAMPLE.dataset(), "probability=repost-share").channels(), drivers);
    assertThat(learned).isCloseTo(real, withinPercentage(15));
    assertThat(Math.abs(learned - real)).isLessThan(Math.abs(paper - real));
  }

  @Test
  void aSourceThatNoFollowerRepostsIsNotCreditedWithTheRateOfOthers() {
    // Twenty follow both authors, who post once. Half repost the first, and none the second.
    int[][] follows =
        IntStream.range(0, 40).mapToObj(f -> new int[] {2 + f / 2, f % 2}).toArray(int[][]::new);
    int[][] acts =
        IntStream.range(2, 12).mapToObj(user -> new int[] {user, 0, 0, user}).toArray(int[][]::new);
    Graph relays =
        campaign(Toy.of(22, new int[][] {{0, 0}, {1, 0}}, acts, follows)).channels().relays();
    assertThat(relays.strength(0)).isCloseTo(10, within(1.0));
    assertThat(relays.strength(1)).isLessThan(1);
  }

  @ParameterizedTest
  @CsvSource({"learned, 0.99", "repost-share, 0.3333"})
  void oneRepostIsNoCertaintyAndFlowsFromTheAuthor(String probability, double chance) {
    Dataset data = Toy.of(2, new int[][] {{0, 0}}, new int[][] {{1, 0, -1, 1}}, NONE);
    Graph relays = campaign(data, "probability=" + probability).channels().relays();
    assertThat(relays.edges()).isOne();
    assertThat(relays.weight(relays.find(0, 1))).isCloseTo(chance, within(1e-4));
  }

  @Test
  void aRepostIsCreditedOnceToItsParentOrElseToTheLatestFollowee() {
    int[][] acts = {{3, 0, -1, 5}, {1, 0, -1, 1}, {2, 0, 1, 2}, {2, 0, 1, 3}, {4, 0, -1, 6}};
    Dataset data = Toy.of(5, new int[][] {{0, 0}}, acts, new int[][] {{3, 1}, {3, 2}, {3, 4}});
    Reposts reposts = campaign(data).reposts();
    assertThat(reposts.counts().sources()).containsExactly(1, 2, 3, 4);
    assertThat(reposts.counts().targets()).containsExactly(0, 1, 2, 0);
    assertThat(reposts.counts().strength(2)).isOne();
    assertThat(reposts.posts()).containsOnly(1);
  }

  @Test
  void probabilitiesComeFromAColumnOrARule() {
    Dataset data = withColumn("0.25", " 1 ");
    assertThat(chances(data, "P")).containsExactly(0.25, 1);
    assertThat(chances(data, "weight")).containsExactly(0.1, 0.2);
    assertThat(chances(data, "auto")).containsExactly(0.5, 0.5);
    assertThat(chances(data, "1e-2")).containsExactly(0.01, 0.01);
    assertThat(campaign(data).notes()).extracting(Message::key).contains("drivers.note.weights");
    Graph scaled = campaign(data, "probability=p", "model=linear-threshold").channels().sources();
    assertThat(scaled.weight(0)).isCloseTo(0.2, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3    | probability=p       | where 0 follows 2 it is 3
          ''   | probability=p       | where 0 follows 2 it is empty
          high | probability=p       | it has "high"
          1    | probability=1.5     | a number from 0 to 1, not "1.5"
          1    | probability=learned | needs reposts
          1    | query=fashion       | A topic needs text
          1    | interest=age        | which the users do not have
          """)
  void badSettingsNameTheirCause(String cell, String setting, String message) {
    assertThatThrownBy(() -> campaign(withColumn("0.5", cell), setting))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aTypedTopicFindsItsCommunity() {
    Campaign campaign = campaign(SAMPLE.dataset(), "query=Dresses");
    Map<Boolean, Double> means =
        IntStream.range(0, campaign.users().size())
            .boxed()
            .collect(
                Collectors.partitioningBy(
                    user -> SAMPLE.community()[user] == 1,
                    Collectors.averagingDouble(campaign::interestOf)));
    assertThat(means.get(true)).isGreaterThan(0.75);
    assertThat(means.get(false)).isLessThan(0.1);
    assertThat(campaign.notes()).extracting(Message::key).contains("drivers.note.interest-topics");
    assertThatThrownBy(() -> campaign(SAMPLE.dataset(), "query=zebra"))
        .hasMessageContaining("zebra");
  }

  @ParameterizedTest
  @CsvSource({"篮球, bb", "經濟, trad", "猫, cat", "茶, tea", "vaccine, eng"})
  void aTopicCountsEvenInAFewPosts(String query, String writer, @TempDir Path folder)
      throws IOException {
    String posts =
        """
        post,user,text
        1,bb,今天的篮球比赛太精彩了 篮球赛季开始了
        2,trad,臺灣經濟發展報告 股票與房價
        3,cat,我的猫咪很可爱 小猫在睡觉
        4,tea,早安 今天天气不错 好 茶
        5,eng,New York housing and vaccines
        """;
    Dataset data =
        Forums.read(folder, "posts.csv", posts, "follows.csv", "follower,followee\nbb,cat\n")
            .dataset();
    Campaign campaign = campaign(data, "query=" + query);
    for (int user = 0; user < data.users().size(); user++) {
      double expected = campaign.users().id().get(user).equals(writer) ? 1 : 0;
      assertThat(campaign.interestOf(user)).isCloseTo(expected, within(0.4));
    }
  }

  @Test
  void aStoredRunSaysThatItsInterestCameFromMatches(@TempDir Path folder) throws IOException {
    Dataset data =
        Forums.read(
                folder,
                "posts.csv",
                "post,user,text\n1,ann,tennis\n2,bob,opera\n",
                "follows.csv",
                "follower,followee\nann,bob\n")
            .dataset();
    DriverModel fitted =
        Rankings.FOLLOWERS.fit(Inputs.of(data), Networks.options("query=tennis"), 1, Progress.NONE);
    assertThat(
            new DriverAnalysis()
                .report(Rankings.FOLLOWERS.restore(fitted.state()), Inputs.of(data), Progress.NONE)
                .notes())
        .extracting(Message::key)
        .contains("drivers.note.interest-matches")
        .doesNotContain("drivers.note.interest-topics");
  }

  @Test
  void anOlderStateKeepsEachUsersInterestWhateverTheirOrder() {
    Dataset plain = Networks.dataset(3, new int[] {0}, new int[] {1});
    Texts ids = Texts.of("c", "a", "b");
    Dataset data =
        new Dataset(
            Users.of(ids),
            Posts.NONE,
            Interactions.NONE,
            plain.follows(),
            Tokens.NONE,
            Clock.RELATIVE);
    ModelState state =
        Rankings.FOLLOWERS
            .fit(Inputs.of(data), Networks.options(), 1, Progress.NONE)
            .state()
            .with("users", ids)
            .with("interest", new double[] {0.3, 0.1, 0.2});
    Campaign campaign = DriverModel.restore(state).campaign(data, Progress.NONE);
    assertThat(campaign.users().id().stream()).containsExactly("a", "b", "c");
    assertThat(campaign.interest()).containsExactly(0.1, 0.2, 0.3);
    assertThat(campaign.channels().followees().successors(2)).containsExactly(0);
  }

  @Test
  void listsAreReadAsPeopleTypeThem() {
    Users users =
        new Users(
            Texts.of("10", "11", "12", "13", "14"),
            Texts.of("Ann Lee", "小明", "Bo", "Bo", ""),
            Extras.NONE);
    assertThat(UserList.parse(" ann lee，@小明\r\n14  12;;10,", users)).containsExactly(0, 1, 4, 2);
    assertThatThrownBy(() -> UserList.parse("10 99", users)).hasMessageContaining("\"99\"");
    assertThatThrownBy(() -> UserList.parse("Bo", users)).hasMessageContaining("12 and 13");
  }

  private static Dataset withColumn(String... cells) {
    Dataset plain = Networks.dataset(3, new int[] {0, 0}, new int[] {1, 2});
    Follows follows =
        new Follows(
            plain.follows().follower(),
            plain.follows().followee(),
            Doubles.of(0.1, 0.2),
            new Extras(Map.of("p", Texts.of(cells))),
            Ints.of(),
            Doubles.of());
    return new Dataset(
        plain.users(), Posts.NONE, Interactions.NONE, follows, Tokens.NONE, Clock.RELATIVE);
  }

  private static double[] chances(Dataset data, String probability) {
    Graph sources = campaign(data, "probability=" + probability).channels().sources();
    return IntStream.range(0, sources.edges()).mapToDouble(sources::weight).toArray();
  }

  private static Campaign campaign(Dataset data, String... settings) {
    return Campaign.of(data, Networks.options(settings), 1, Progress.NONE);
  }

  private static double spread(SpreadNetwork channels, int[] drivers) {
    Simulator simulator = new Simulator(new Goal(channels, Objective.SPREAD, null), 1);
    return simulator.glance(drivers, Progress.NONE).total().reach().value();
  }
}
