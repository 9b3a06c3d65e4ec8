import java.nio.file.*;
import java.util.*;

/** ShadowLife as a student might write it. -Dslip=NAME breaks one rule. */
public class ShadowLife {
  static final String SLIP = System.getProperty("slip", "");
  static final List<String> SIGNS = List.of("SignUp", "SignRight", "SignDown", "SignLeft");
  static final List<String> OTHERS = List.of(
      "Gatherer", "Thief", "Tree", "GoldenTree", "Stockpile", "Hoard", "Pad", "Fence", "Pool");
  static final List<Actor> actors = new ArrayList<>();

  static class Actor {
    final String kind;
    int x, y, fruit, way;
    boolean active = true, carrying, consuming;

    Actor(String kind, int x, int y) {
      this.kind = kind;
      this.x = x;
      this.y = y;
      fruit = kind.equals("Tree") ? 3 : kind.equals("GoldenTree") ? Integer.MAX_VALUE : 0;
      way = kind.equals("Thief") ? 0 : 3;
    }

    List<Actor> here(String... kinds) {
      List<Actor> found = all(kinds);
      found.removeIf(it -> it.x != x || it.y != y);
      return found;
    }

    void move(int tiles) {
      x += new int[] {0, 64, 0, -64}[way] * tiles;
      y += new int[] {-64, 0, 64, 0}[way] * tiles;
    }

    void turn(int quarters) {
      way = (way + quarters) % 4;
    }

    boolean take(Actor from) {
      if (carrying || from.fruit == 0) return false;
      from.fruit--;
      return carrying = true;
    }

    void put(Actor on) {
      if (carrying) on.fruit++;
      carrying = false;
    }

    void act() {
      if (!active && SLIP.equals("resting")) return;
      if (active) move(1);
      if (active && !here("Fence").isEmpty()) {
        active = false;
        move(-1);
        if (SLIP.equals("resting")) return;
      }
      if (!here("Pool").isEmpty()) {
        actors.remove(this);
        for (int quarters : new int[] {3, 1}) {
          Actor child = new Actor(kind, x, y);
          child.way = (way + quarters) % 4;
          child.move(1);
          actors.add(child);
        }
        return;
      }
      for (Actor sign : here(SIGNS.toArray(new String[0]))) way = SIGNS.indexOf(sign.kind);
      if (kind.equals("Thief")) steal();
      else gather();
    }

    void gather() {
      for (Actor tree : here("Tree", "GoldenTree")) if (take(tree)) turn(2);
      for (Actor pile : here("Stockpile", "Hoard")) {
        put(pile);
        turn(2);
      }
    }

    void steal() {
      if (!here("Pad").isEmpty()) consuming = true;
      if (!here("Gatherer").isEmpty()) turn(SLIP.equals("thief") ? 1 : 3);
      for (Actor tree : here("Tree", "GoldenTree")) take(tree);
      for (Actor hoard : here("Hoard")) {
        if (consuming) {
          consuming = false;
          if (!carrying && !take(hoard)) turn(1);
        } else if (carrying) {
          put(hoard);
          turn(1);
        }
      }
      for (Actor pile : here("Stockpile")) {
        if (take(pile)) consuming = false;
        if (carrying) turn(1);
      }
    }
  }

  static List<Actor> all(String... kinds) {
    List<Actor> found = new ArrayList<>();
    for (Actor actor : actors) if (Arrays.asList(kinds).contains(actor.kind)) found.add(actor);
    return found;
  }

  static void fail(String message) {
    System.out.println(message);
    System.exit(-1);
  }

  public static void main(String[] args) throws Exception {
    if (args.length != 3 || !args[0].matches("\\d+") || !args[1].matches("\\d+")) {
      fail("usage: ShadowLife <tick rate> <max ticks> <world file>");
    }
    System.out.println("A game library, version 1.9");
    if (!Files.exists(Path.of(args[2]))) fail("error: file \"" + args[2] + "\" not found");
    for (String line : Files.readAllLines(Path.of(args[2]))) {
      String[] cells = line.split(",");
      if (!line.matches("\\w+,-?\\d+,-?\\d+") || !SIGNS.contains(cells[0]) && !OTHERS.contains(cells[0])) {
        fail("error: in file \"" + args[2] + "\" at line " + (actors.size() + 1));
      }
      actors.add(new Actor(cells[0], Integer.parseInt(cells[1]), Integer.parseInt(cells[2])));
    }
    int ticks = 0;
    while (all("Gatherer", "Thief").stream().anyMatch(it -> it.active)) {
      if (ticks++ == Integer.parseInt(args[1])) fail("Timed out");
      Thread.sleep(Integer.parseInt(args[0]));
      List<Actor> walkers = all("Gatherer");
      walkers.addAll(all("Thief"));
      if (SLIP.equals("order")) walkers = all("Gatherer", "Thief");
      for (Actor walker : walkers) walker.act();
    }
    System.out.println(ticks + " ticks");
    for (Actor pile : all("Stockpile", "Hoard")) System.out.println(pile.fruit);
  }
}
