class Solution
{
    static final int[] DIRS = {1, -1};

    public String rotate(String lock, int index, int dir)
    {
        int digit = lock.charAt(index);
        digit = (digit + dir + 10) % 10;
        return lock.substring(0, index) + digit + lock.substring(index + 1);
    }

    public int openLock(String[] deadends, String target)
    {
        Set<String> dead = new HashSet<>(List.of(deadends));
        Set<String> tried = new HashSet<>();
        List<String> current = new ArrayList<>();
        current.add("0000");
        tried.add("0000");
        int count = 0;

        while (current.size() > 0)
        {
            List<String> upcoming = new ArrayList<>();
            for (String lock : current)
            {
                if (dead.contains(lock))
                    continue;
                if (lock.equals(target))
                    return count;
                for (int index = 0; index < 4; index++)
                {
                    for (int dir : DIRS)
                    {
                        String s = rotate(lock, index, dir);
                        if (tried.add(s))
                            upcoming.add(s);
                    }
                }
            }
            current = upcoming;
            count++;
        }
        return -1;
    }
}
