import java.util.*;

public class Lis {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        TreeSet<Integer> tails = new TreeSet<>();
        for (int n = in.nextInt(); n > 0; n--) {
            int value = in.nextInt();
            Integer replaced = tails.ceiling(value);
            if (replaced != null) tails.remove(replaced);
            tails.add(value);
        }
        System.out.println(tails.size());
    }
}
