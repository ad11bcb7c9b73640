const $ = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const escapeHtml = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);
const songs = [
  ["晚风信箱", "城市夜色", "流行", "3:42", true], ["山间小路", "远行", "民谣", "4:15"],
  ["逆风奔跑", "热浪", "摇滚", "3:08"], ["雨后的窗", "黑白键", "纯音乐", "2:36", true],
  ["末班地铁", "城市夜色", "流行", "4:50"], ["南方小镇", "远行", "民谣", "5:21"],
  ["午夜引擎", "热浪", "摇滚", "3:55"], ["橘子汽水", "夏日", "流行", "2:58"],
  ["雪落无声", "黑白键", "纯音乐", "6:04"], ["海边的风", "夏日", "民谣", "3:27"],
].map(([name, album, genre, time, liked], id) => ({ id, name, album, genre, time, liked }));
const lists = [{ name: "通勤路上", size: 18 }, { name: "睡前放松", size: 9, secret: true }, { name: "跑步节奏", size: 24 }];
let current = 0, playing = false, snackbar;

function toast(message, more) {
  if (snackbar) snackbar.open = false;
  snackbar = mdui.snackbar({ message, ...more });
  snackbar.style.marginBottom = "80px";
}
function go(page) {
  for (const section of all("section")) section.hidden = section.id !== page;
  $("title").textContent = $(page).dataset.title;
  $("sort").hidden = page !== "library";
  $("nav").value = page;
  $("drawer").open = false;
  scrollTo(0, 0);
}
const songRow = (s) => `<mdui-list-item data-id="${s.id}" icon="music_note" headline="${s.name}" description="${s.album} · ${s.genre} · ${s.time}">
  <mdui-button-icon slot="end-icon" icon="${s.liked ? "favorite" : "favorite_border"}"></mdui-button-icon></mdui-list-item>`;
function drawSongs() {
  const genres = all("#genres mdui-chip").filter((c) => c.selected).map((c) => c.textContent);
  const direction = { short: 1, long: -1 }[$("order").value] || 0;
  const shown = songs.filter((s) => (s.name + s.album).includes(($("search").value || "").trim()) && (!genres.length || genres.includes(s.genre)))
    .sort((a, b) => direction * a.time.localeCompare(b.time));
  $("count").textContent = shown.length ? `共 ${shown.length} 首` : "没有找到相关歌曲";
  $("songs").innerHTML = shown.map(songRow).join("");
  $("liked").innerHTML = songs.filter((s) => s.liked).map(songRow).join("") || '<p class="muted">还没有收藏的歌曲</p>';
}
function drawLists() {
  $("lists").innerHTML = lists.map((l, i) => `<mdui-list-item nonclickable icon="queue_music" headline="${escapeHtml(l.name)}" description="${l.size} 首${l.secret ? " · 私密" : ""}">
    <mdui-button-icon slot="end-icon" icon="delete" data-index="${i}"></mdui-button-icon></mdui-list-item>`).join("");
}
function play(id, on = true) {
  current = (id + songs.length) % songs.length;
  playing = on;
  $("now").textContent = songs[current].name;
  $("state").textContent = `${songs[current].album} · ${playing ? "播放中" : "已暂停"}`;
  $("toggle").icon = playing ? "pause" : "play_arrow";
}

for (const item of all("[data-go]")) item.onclick = () => go(item.dataset.go);
$("menu").onclick = () => { $("drawer").open = true; };
$("search").oninput = $("genres").onchange = $("order").onchange = drawSongs;
$("songs").onclick = $("liked").onclick = ({ target }) => {
  const song = songs[target.closest("[data-id]")?.dataset.id];
  if (!song) return;
  if (!target.matches("mdui-button-icon")) { play(song.id); return go("player"); }
  song.liked = !song.liked;
  drawSongs();
  toast(`${song.liked ? "已收藏" : "已取消收藏"}《${song.name}》`);
};
$("prev").onclick = () => play(current - 1);
$("next").onclick = () => play(current + 1);
$("toggle").onclick = () => play(current, !playing);
$("volume").oninput = $("volume").onchange = ({ target }) => { $("level").textContent = target.value ? `${target.value}%` : "静音"; };

$("add").onclick = () => { $("name").value = $("name").helper = ""; $("secret").checked = false; $("create").open = true; };
$("cancel").onclick = () => { $("create").open = false; };
$("save").onclick = () => {
  const name = $("name").value.trim();
  $("name").helper = !name ? "名称不能为空" : lists.some((l) => l.name === name) ? "已有同名歌单" : "";
  if ($("name").helper) return;
  lists.push({ name, size: 0, secret: $("secret").checked });
  $("create").open = false;
  drawLists();
  toast("歌单已创建");
};
$("lists").onclick = ({ target }) => {
  const { index } = target.dataset, list = lists[index];
  if (!list) return;
  mdui.confirm({
    headline: "删除歌单", description: `确定删除“${list.name}”吗？`, confirmText: "删除", cancelText: "保留",
    onConfirm() {
      lists.splice(index, 1);
      drawLists();
      toast("歌单已删除", { action: "撤销", autoCloseDelay: 10000, onActionClick() { lists.splice(index, 0, list); drawLists(); } });
    },
  }).catch(() => {});
};
for (const chip of all("#history mdui-chip")) chip.addEventListener("delete", () => chip.remove());

$("timer").onclick = () => { $("drawer").open = false; $("sleep").open = true; };
$("done").onclick = () => {
  const minutes = Number($("minutes").value);
  $("sleep").open = false;
  $("timer").description = minutes ? `${minutes}分钟后` : "未开启";
  toast(minutes ? `将在${minutes}分钟后停止播放` : "定时已取消");
};
$("about").onclick = () => {
  $("drawer").open = false;
  mdui.alert({ headline: "关于轻听", description: "当前版本 3.2.1，已是最新版本。", confirmText: "知道了" });
};
$("dark").onchange = ({ target }) => mdui.setTheme(target.checked ? "dark" : "light");
$("lyrics").onchange = ({ target }) => { $("lock").disabled = !target.checked; };
$("quality").onchange = ({ target }) => { if (target.value === "无损") toast("无损音质会消耗更多流量"); };
$("clear").onclick = () => mdui.confirm({
  headline: "清除缓存？", description: "已下载的歌曲不会被删除。", confirmText: "确定", cancelText: "取消",
  onConfirm() { $("cache").textContent = "已用缓存 0 MB"; $("clear").disabled = true; toast("缓存已清除"); },
}).catch(() => {});
$("problem").oninput = () => { $("send").disabled = !$("problem").value.trim(); };
$("send").onclick = () => {
  if ($("mail").value && !/^\S+@\S+\.\S+$/.test($("mail").value)) return toast("邮箱格式不正确");
  toast($("logs").checked ? "反馈和日志已发送" : "反馈已发送");
  $("problem").value = $("mail").value = "";
  $("send").disabled = true;
  go("library");
};

drawSongs();
drawLists();
play(0, false);
go("library");
