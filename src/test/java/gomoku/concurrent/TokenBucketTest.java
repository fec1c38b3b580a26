package gomoku.concurrent;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class TokenBucketTest {
  private long now = -5000;

  @Test
  void aBurstIsFollowedByASteadyPace() {
    TokenBucket bucket = new TokenBucket(5, Duration.ofMillis(100), () -> now);
    assertThat(bucket.take(7)).isEqualTo(5);
    now += 99;
    assertThat(bucket.take(1)).isZero();
    now += 151;
    assertThat(bucket.take(7)).isEqualTo(2);
    now += 50;
    assertThat(bucket.take(7)).isOne();
  }

  @Test
  void aRestFillsItAndNoMore() {
    TokenBucket bucket = new TokenBucket(5, Duration.ofMillis(100), () -> now);
    bucket.take(2);
    now += 199;
    assertThat(bucket.isFull()).isFalse();
    now += 3_600_000;
    assertThat(bucket.isFull()).isTrue();
    assertThat(bucket.take(Integer.MAX_VALUE)).isEqualTo(5);
  }

  @Test
  void tokensMayComeFasterThanTheClockTicks() {
    TokenBucket bucket = new TokenBucket(10_000, Duration.ofSeconds(1).dividedBy(4096), () -> now);
    bucket.take(10_000);
    now += 1000;
    assertThat(bucket.take(10_000)).isEqualTo(4096);
  }
}
