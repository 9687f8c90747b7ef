#include <iostream>
#include <queue>
#include <vector>
#include <algorithm>
#include <cstring>
using namespace std;

struct Node
{
	int x, y, dist;
};

int N;
int MAP[21][21];
bool visited[21][21];
int dx[] = { -1, 0, 0, 1 };
int dy[] = { 0, -1, 1, 0 };
int Shark_X, Shark_Y, Shark_Size = 2, Eat_Cnt;

bool Cmp(const Node& A, const Node& B)
{
	if (A.dist != B.dist) return A.dist < B.dist;
	if (A.x != B.x) return A.x < B.x;
	return A.y < B.y;
}

vector<Node> BFS()
{
	vector<Node> Food;
	queue<Node> Q;
	memset(visited, false, sizeof(visited));
	Q.push({ Shark_X, Shark_Y, 0 });
	visited[Shark_X][Shark_Y] = true;

	while (!Q.empty())
	{
		Node cur = Q.front();
		Q.pop();
		for (int i = 0; i < 4; i++)
		{
			int nx = cur.x + dx[i];
			int ny = cur.y + dy[i];
			if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
			if (visited[nx][ny] || MAP[nx][ny] > Shark_Size) continue;
			visited[nx][ny] = true;
			Q.push({ nx, ny, cur.dist + 1 });
			// 먹을 수 있는 물고기
			if (MAP[nx][ny] != 0 && MAP[nx][ny] < Shark_Size)
			{
				Food.push_back({ nx, ny, cur.dist + 1 });
			}
		}
	}
	return Food;
}

int main()
{
	cin >> N;
	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < N; j++)
		{
			cin >> MAP[i][j];
			if (MAP[i][j] == 9)
			{
				Shark_X = i;
				Shark_Y = j;
				MAP[i][j] = 0;
			}
		}
	}

	int Answer = 0;
	while (true)
	{
		vector<Node> Food = BFS();
		if (Food.empty()) break;
		sort(Food.begin(), Food.end(), Cmp);

		Shark_X = Food[0].x;
		Shark_Y = Food[0].y;
		Answer += Food[0].dist;
		MAP[Shark_X][Shark_Y] = 0;
		Eat_Cnt++;
		if (Eat_Cnt == Shark_Size)
		{
			Shark_Size++;
			Eat_Cnt = 0;
		}
	}
	cout << Answer << endl;
	return 0;
}
